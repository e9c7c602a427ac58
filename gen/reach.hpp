#pragma once

#include "model/spec.hpp"
#include "model/watch.hpp"

namespace tileproof {

// A warning for each chapter that asks for levels easier or harder than fair deals of its boards are, with
// the number of kinds that would do. It tries a few of each chapter's levels. More than one job needs the
// threads of `with_threads`.
Warnings unreachable_targets(const Spec& spec, int jobs, Watch watch = {});

}  // namespace tileproof
