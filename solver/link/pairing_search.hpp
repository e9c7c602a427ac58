#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/link/relaxation.hpp"
#include "solver/meter.hpp"
#include "solver/puzzle.hpp"

namespace tileproof {

// Decides a board without gravity by searching over who pairs with whom, and not over moves: once that is
// fixed, the order does not matter (M. de Bondt, arXiv 1203.6559).
//
// At each node it tries the remaining pairs against the relaxation, drops those that fail, and then branches
// on a tile of the kind that has failed most. A run that is cut short starts again from the top next time,
// but keeps what it dropped there, and its count of failures.
template <class Line>
class PairingSearch {
 public:
  PairingSearch(const LinkTable<Line>& table, const SameKindGraph& graph, Meter& meter)
      : table_(table),
        meter_(meter),
        pairings_(graph, table.size()),
        start_(table),
        played_(table),
        frozen_(table),
        probe_(table),
        failures_(table.kinds()) {}

  // A node is one run of the relaxation.
  Finding<TilePair> run(std::int64_t nodes) {
    allowance_ = nodes;
    std::vector<Choice> choices;
    for (;;) {
      const Verdict verdict = examine();
      if (verdict == Verdict::solvable) return {verdict, moves_};
      if (verdict == Verdict::unknown && allowance_ <= 0) break;
      bool consistent = verdict == Verdict::unknown;
      if (consistent) {
        const Choice choice = choices.emplace_back(choose());
        consistent = pairings_.require(choice.kind, choice.pair);
      }
      for (; !consistent; choices.pop_back()) {
        pairings_.note(PairingNode::stuck);
        if (choices.empty()) return {Verdict::unsolvable};
        pairings_.back_to(choices.back().mark);
        consistent = pairings_.forbid(choices.back().kind, choices.back().pair);
      }
    }
    if (choices.empty()) return {};
    pairings_.back_to(choices.front().mark);
    forget_since(choices.front().noted);
    return {};
  }

  [[nodiscard]] const std::vector<int>& failures() const { return failures_; }

  // Has the search keep the tree of its cases, and stop if that outgrows `bytes`.
  void keep_record(std::size_t bytes) {
    pairings_.record.emplace();
    most_noted_ = bytes / (2 * sizeof(Pairings::Record::value_type));
  }
  [[nodiscard]] Pairings::Record record() const { return pairings_.record.value_or(Pairings::Record{}); }

 private:
  struct Choice {
    int kind;
    TilePair pair;
    std::size_t mark;
    std::size_t noted;
  };

  [[nodiscard]] std::size_t noted() const { return pairings_.record ? pairings_.record->size() : 0; }
  void forget_since(std::size_t noted) {
    if (pairings_.record) pairings_.record->resize(noted);
  }

  bool spend() {
    if (noted() > most_noted_) meter_.stop();
    if (!meter_.spend(1)) allowance_ = 0;
    return allowance_-- > 0;
  }

  // Says `unknown` if the node needs a branch, or the budget has run out.
  Verdict examine() {
    for (bool dropped = true; dropped;) {
      if (!spend()) return Verdict::unknown;
      play_safe_moves();
      if (played_.open_kinds().empty()) return Verdict::solvable;
      probe_ = played_;
      if (!probe_.clears(pairings_)) return Verdict::unsolvable;
      if (finish_greedily()) return Verdict::solvable;

      std::vector<int> kinds = played_.open_kinds();
      std::ranges::stable_sort(kinds, std::greater(), [&](int kind) { return failures_[kind]; });
      const std::size_t before = pairings_.mark();
      for (const int kind : kinds) {
        if (!probe(kind)) return Verdict::unsolvable;
        if (allowance_ <= 0) return Verdict::unknown;
      }
      dropped = pairings_.mark() != before;
    }
    return Verdict::unknown;
  }

  [[nodiscard]] bool is_decided(TilePair pair) const {
    return pairings_.partners_of(pair.a) == 1 && pairings_.partners_of(pair.b) == 1;
  }

  // Makes the real moves of one kind that `wanted` accepts.
  template <class Wanted>
  bool play(Relaxation<Line>& game, int kind, const Wanted& wanted) {
    const std::size_t before = moves_.size();
    for (const TilePair pair : pairings_.of_kind(kind)) {
      if (game.is_gone(pair.a) || game.is_gone(pair.b) || !wanted(pair) || !game.links(pair)) continue;
      game.remove(pair.a);
      game.remove(pair.b);
      moves_.push_back(pair);
    }
    return moves_.size() != before;
  }

  // Decided pairs cost nothing to play, and nor does all that is left of a kind.
  bool play_safely(Relaxation<Line>& game, int kind) {
    const bool any = play(game, kind, [&](TilePair pair) { return is_decided(pair); });
    if (game.is_cleared(kind)) return any;
    const std::size_t before = moves_.size();
    play(game, kind, [](TilePair /*pair*/) { return true; });
    if (game.is_cleared(kind)) return true;
    for (; moves_.size() > before; moves_.pop_back()) {
      game.restore(moves_.back().a);
      game.restore(moves_.back().b);
    }
    return any;
  }

  void play_safe_moves() {
    played_ = start_;
    moves_.clear();
    while (played_.sweep([&](int kind) { return play_safely(played_, kind); })) {
    }
  }

  // Most boards that can be won need only a few right choices, and then any play will do.
  bool finish_greedily() {
    const std::size_t before = moves_.size();
    probe_ = played_;
    while (
        probe_.sweep([&](int kind) { return play(probe_, kind, [](TilePair /*pair*/) { return true; }); })) {
    }
    if (probe_.open_kinds().empty()) return true;
    moves_.resize(before);
    return false;
  }

  // The pairs of the kind's undecided tile with the fewest partners.
  [[nodiscard]] std::vector<TilePair> narrowest_choice(int kind) const {
    int best = -1;
    for (const int tile : table_.tiles_of(kind)) {
      const int partners = pairings_.partners_of(tile);
      if (partners > 1 && (best < 0 || partners < pairings_.partners_of(best))) best = tile;
    }
    std::vector<TilePair> pairs;
    for (const TilePair pair : pairings_.of_kind(kind)) {
      if (pair.a == best || pair.b == best) pairs.push_back(pair);
    }
    return pairs;
  }

  // Drops the pairs that fail the relaxation. Returns false if that leaves a tile with no partner.
  //
  // The other kinds get as far as they can without this one only once. A pair passes as soon as the kind is
  // cleared, since from there on the relaxation is the one that this node has passed.
  bool probe(int kind) {
    const std::vector<TilePair> pairs = narrowest_choice(kind);
    if (pairs.empty() || !spend()) return true;
    frozen_ = played_;
    frozen_.run(pairings_, kind, [] { return false; });
    for (const TilePair pair : pairs) {
      if (std::ranges::count(pairings_.of_kind(kind), pair) == 0) continue;
      if (!meter_.spend(0)) break;
      const std::size_t mark = pairings_.mark();
      const std::size_t before = noted();
      bool passes = pairings_.require(kind, pair);
      if (passes) {
        probe_ = frozen_;
        probe_.relax(kind, pairings_);
        probe_.run(pairings_, -1, [&] { return probe_.is_cleared(kind); });
        passes = probe_.is_cleared(kind);
      }
      pairings_.back_to(mark);
      if (passes) {
        forget_since(before);
        continue;
      }
      pairings_.note(PairingNode::stuck);
      ++failures_[kind];
      if (pairings_.forbid(kind, pair)) continue;
      failures_[kind] += 4;
      return false;
    }
    return true;
  }

  // Some kind is undecided, or the relaxation would have been a real game and have won.
  [[nodiscard]] Choice choose() const {
    Choice best{};
    double most = 0;
    for (const int kind : played_.open_kinds()) {
      const std::vector<TilePair> pairs = narrowest_choice(kind);
      if (pairs.empty()) continue;
      const double urgency = (failures_[kind] + 1.0) / static_cast<double>(pairs.size());
      if (urgency <= most) continue;
      most = urgency;
      const auto open_now = std::ranges::find_if(pairs, [&](TilePair pair) { return played_.links(pair); });
      best = {kind, open_now != pairs.end() ? *open_now : pairs[0], pairings_.mark(), noted()};
    }
    return best;
  }

  const LinkTable<Line>& table_;
  Meter& meter_;
  Pairings pairings_;
  Relaxation<Line> start_;
  Relaxation<Line> played_;  // after `moves_`, which are real ones
  Relaxation<Line> frozen_;
  Relaxation<Line> probe_;
  std::vector<TilePair> moves_;
  std::vector<int> failures_;  // for each kind
  std::int64_t allowance_ = 0;
  std::size_t most_noted_ = 0;
};

}  // namespace tileproof
