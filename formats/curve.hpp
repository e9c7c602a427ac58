#pragma once

#include <functional>

#include "formats/fields.hpp"
#include "model/curve.hpp"

namespace tileproof {

// What a curve is of.
struct CurveUnits {
  std::function<double(const Tree&)> read;  // one of its values
  double spike_sign = 1;                    // whether a spike raises the value or lowers it
  bool takes_marks = false;
};

// The `curve` among the fields, with their `saw`, `spikes` and `rests`.
Curve read_curve(const Fields& fields, const CurveUnits& units);

}  // namespace tileproof
