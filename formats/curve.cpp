#include "formats/curve.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "model/range.hpp"

namespace tileproof {
namespace {

constexpr int longest_tooth = 1000;

// `[{level: 1, value: 0.9}]`, or for short `{1: 0.9}`, whose keys may come in any order.
std::vector<Curve::Point> read_points(const Tree& value, const CurveUnits& units) {
  if (value.items.empty())
    refuse_value(value, "levels with their values, such as {1: 9, 50: 30} or [{level: 1, value: 9}]");
  std::vector<Curve::Point> points;
  for (const Tree& item : value.items) {
    if (value.is_map()) {
      const Tree level{.type = Tree::Type::plain, .place = item.key_place, .text = item.key, .key = "level"};
      const int number = as_integer(level, 1, limits::pack_levels);
      if (std::ranges::count(points, number, &Curve::Point::level) > 0)
        throw InputError(item.key_place, "the curve has level " + std::to_string(number) + " twice");
      points.push_back({number, units.read(item)});
    } else {
      const Fields point(item, {"level", "value"});
      const int first = points.empty() ? 1 : points.back().level + 1;
      points.push_back({as_integer(point.required("level"), first, limits::pack_levels),
                        units.read(point.required("value"))});
    }
  }
  std::ranges::sort(points, {}, &Curve::Point::level);
  return points;
}

Curve::Beat read_beat(const Tree& value, const CurveUnits& units, Range every) {
  const Fields fields(value, {"every", "from", "by", "mark"});
  Curve::Beat beat{.every = as_integer(fields.required("every"), every.min, every.max),
                   .by = units.spike_sign * units.read(fields.required("by"))};
  beat.from = beat.every;
  fields.read("from", beat.from, 1, limits::pack_levels);
  fields.read("mark", beat.mark);
  if (value.has("mark") && !units.takes_marks)
    throw InputError(value.find("mark")->key_place, "only the curve under 'difficulty' can give a 'mark'");
  return beat;
}

void read_beats(const Tree& value, double sign, const CurveUnits& units, Curve& curve) {
  for (const Tree& item : value.is_map() ? std::vector{value} : as_list(value)) {
    curve.beats.push_back(read_beat(item, units, {1, limits::pack_levels}));
    curve.beats.back().by *= sign;
  }
}

// Each tooth climbs from half of `by` on the easy side of the curve to half of it on the hard side, so it is
// one beat for each of its levels.
void read_saw(const Tree& value, const CurveUnits& units, Curve& curve) {
  const Curve::Beat saw = read_beat(value, units, {2, longest_tooth});
  const int first = value.has("from") ? saw.from : 1;
  for (int step = 0; step < saw.every; ++step)
    curve.beats.push_back({saw.every, first + step, saw.by * (step / (saw.every - 1.0) - 0.5)});
  curve.beats.back().mark = saw.mark;
}

}  // namespace

Curve read_curve(const Fields& fields, const CurveUnits& units) {
  Curve curve{.points = read_points(fields.required("curve"), units)};
  read_beats(fields.optional("spikes"), 1, units, curve);
  read_beats(fields.optional("rests"), -1, units, curve);
  if (const Tree* saw = fields.find("saw")) read_saw(*saw, units, curve);
  return curve;
}

}  // namespace tileproof
