#include "solver/memo.hpp"

#include <algorithm>

namespace tileproof {
namespace {

constexpr std::uint64_t slots_per_key = 2;
constexpr std::uint64_t first_keys = 1024;
constexpr std::uint64_t largest_lease = 256;
constexpr std::uint64_t upper_half = 0xFFFF'FFFF'0000'0000;

// While the index is rebuilt there are two of them.
std::uint64_t capacity_for(std::size_t key_words, std::size_t bytes) {
  const std::uint64_t keys = bytes / ((key_words + 2 * slots_per_key) * sizeof(std::uint64_t));
  return std::clamp<std::uint64_t>(keys, 16, std::uint64_t{1} << 30);
}

}  // namespace

Memo::Memo(std::size_t key_words, std::size_t bytes)
    : key_words_(key_words),
      capacity_(capacity_for(key_words, bytes)),
      lease_size_(std::clamp<std::uint64_t>(capacity_ / 64, 1, largest_lease)),
      limit_(std::min(capacity_, first_keys)),
      keys_(limit_ * key_words),
      slots_(limit_ * slots_per_key) {}

std::span<std::uint64_t> Memo::key_at(std::uint64_t place) const {
  return {&keys_[place * key_words_], key_words_};
}

bool Memo::renew(Lease& lease) {
  const std::uint64_t first = leased_.fetch_add(lease_size_, std::memory_order_relaxed);
  if (first >= limit_) return false;
  lease.next = first % capacity_;
  lease.end = lease.next + std::min({lease_size_, limit_ - first, capacity_ - lease.next});
  return true;
}

Memo::Claim Memo::claim(std::uint64_t hash, std::span<const std::uint64_t> key, Lease& lease) {
  for (std::size_t at = home_of(hash);; at = at + 1 == slots_.size() ? 0 : at + 1) {
    const std::atomic_ref slot(slots_[at]);
    std::uint64_t found = slot.load(std::memory_order_acquire);
    if (found == 0) {
      if (lease.next == lease.end && !renew(lease)) return Claim::full;
      std::ranges::copy(key, key_at(lease.next).begin());
      const std::uint64_t entry = (hash & upper_half) | (lease.next + 1);
      if (slot.compare_exchange_strong(found, entry, std::memory_order_acq_rel)) {
        ++lease.next;
        return Claim::fresh;
      }
    }
    const bool same_hash = (found & upper_half) == (hash & upper_half);
    if (same_hash && std::ranges::equal(key, key_at(place_in(found)))) return Claim::seen;
  }
}

bool Memo::make_room() {
  if (leased_ < limit_) return false;
  leased_ = limit_;
  if (limit_ < capacity_) {
    limit_ = std::min(capacity_, limit_ * 3);
    keys_.grow(limit_ * key_words_);
  } else {
    oldest_ += capacity_ / 2;
    limit_ += capacity_ / 2;
  }

  Pages old((limit_ - oldest_) * slots_per_key);
  old.swap(slots_);
  const std::uint64_t kept = leased_ - oldest_;
  const std::uint64_t first_kept = oldest_ % capacity_;
  for (std::size_t i = 0; i < old.size(); ++i) {
    if (old[i] == 0) continue;
    const std::uint64_t place = place_in(old[i]);
    const std::uint64_t unwrapped = place < first_kept ? place + capacity_ : place;
    if (unwrapped - first_kept >= kept) continue;
    std::size_t at = home_of(old[i]);
    while (slots_[at] != 0) at = at + 1 == slots_.size() ? 0 : at + 1;
    slots_[at] = old[i];
  }
  return true;
}

void Memo::for_each_key(const std::function<void(std::span<const std::uint64_t>)>& visit) const {
  constexpr std::size_t ahead = 32;
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    if (i + ahead < slots_.size() && slots_[i + ahead] != 0)
      __builtin_prefetch(key_at(place_in(slots_[i + ahead])).data());
    if (slots_[i] != 0) visit(key_at(place_in(slots_[i])));
  }
}

}  // namespace tileproof
