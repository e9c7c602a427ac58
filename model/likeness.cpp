// A sum of hashes does not depend on their order. So each kind gets the sum over its marks, and a board the
// sum over its kinds, with their names or without. Two deals differ only by their kinds' names exactly if
// they group the marks alike, which is all that the sum without names can tell.
#include "model/likeness.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "model/dealing.hpp"
#include "model/reviewed_games.hpp"

namespace tileproof {
namespace {

struct DealHashes {
  std::uint64_t named = 0;
  std::uint64_t nameless = 0;
};

DealHashes hashes_of(const std::vector<Mark>& marks) {
  Point corner{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
  for (const Mark& mark : marks) {
    if (mark.at) corner = {std::min(corner.x, mark.at->x), std::min(corner.y, mark.at->y)};
  }
  std::map<std::string_view, std::uint64_t> by_kind;
  for (const Mark& mark : marks) {
    const std::uint64_t place = mark.at ? hash_of_point({mark.at->x - corner.x, mark.at->y - corner.y}) : 0;
    by_kind[mark.kind] += hash_of({place, mark.state});
  }
  DealHashes hashes;
  for (const auto& [kind, hash] : by_kind) {
    hashes.named += hash_of({hash, hash_of_text(kind)});
    hashes.nameless += hash_of({hash});
  }
  return hashes;
}

}  // namespace

Fingerprints fingerprints_of(const Board& board) {
  const auto take = [](const auto& b) -> Fingerprints {
    const DealHashes upright = hashes_of(marks_of(b, {}));
    std::uint64_t least = upright.nameless;
    for (const Reflection reflection : reflections_of(b).subspan(1))
      least = std::min(least, hashes_of(marks_of(b, reflection)).nameless);
    const std::uint64_t game = hash_of_text(b.game);
    return {hash_of({game, upright.named, hash_of_text(terms_of(b))}), hash_of({game, upright.named}),
            hash_of({game, upright.nameless}), hash_of({game, least})};
  };
  return std::visit(take, board);
}

Fingerprints fingerprints_of_layout(const Level& layout) {
  std::uint64_t dealing = hash_of({static_cast<std::uint64_t>(layout.window)});
  for (const KindCount& entry : layout.deck) dealing += hash_of({1, static_cast<std::uint64_t>(entry.count)});
  Fingerprints fingerprints = fingerprints_of(for_any_deal(layout.board));
  for (std::uint64_t& fingerprint : fingerprints) fingerprint = hash_of({fingerprint, dealing});
  return fingerprints;
}

std::optional<Twin> TwinFinder::add(const std::string& file, const Fingerprints& fingerprints) {
  std::optional<Twin> twin;
  for (std::size_t i = 0; i < fingerprints.size(); ++i) {
    const auto [first, is_new] = first_with_[i].emplace(fingerprints[i], files_.size());
    if (!is_new && !twin) twin = Twin{files_[first->second], static_cast<Likeness>(i)};
  }
  files_.push_back(file);
  return twin;
}

}  // namespace tileproof
