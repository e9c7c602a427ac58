#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>

namespace tileproof {

template <std::size_t N>
double dot(const std::array<double, N>& a, const std::array<double, N>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// Weighted least squares over N shares that add up to 1, kept as its normal equations.
template <std::size_t N>
class ShareRegression {
 public:
  using Shares = std::array<double, N>;

  // What the data leave open is settled towards `usual`.
  explicit ShareRegression(const Shares& usual) {
    for (std::size_t i = 0; i < N; ++i) {
      products_[i][i] = pull;
      targets_[i] = pull * usual[i];
    }
  }

  void add(const Shares& rates, double observed, double weight) {
    for (std::size_t a = 0; a < N; ++a) {
      targets_[a] += weight * rates[a] * observed;
      for (std::size_t b = 0; b < N; ++b) products_[a][b] += weight * rates[a] * rates[b];
    }
  }

  // Coordinate descent by pairs: each step moves the best amount from one share to another, so the shares
  // stay shares.
  void improve(Shares& shares) const {
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      for (std::size_t to = 1; to < N; ++to) {
        for (std::size_t from = 0; from < to; ++from) {
          const double slope = gradient(shares, to) - gradient(shares, from);
          const double curvature = products_[to][to] + products_[from][from] - 2 * products_[to][from];
          const double moved = std::clamp(-slope / curvature, -shares[to], shares[from]);
          shares[to] += moved;
          shares[from] -= moved;
        }
      }
    }
  }

 private:
  static constexpr double pull = 0.002;
  static constexpr int sweeps = 40;

  [[nodiscard]] double gradient(const Shares& shares, std::size_t i) const {
    return dot(products_[i], shares) - targets_[i];
  }

  std::array<Shares, N> products_{};
  Shares targets_{};
};

}  // namespace tileproof
