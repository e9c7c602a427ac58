#pragma once

#include <memory>
#include <mutex>
#include <optional>

namespace tileproof {

// A value that is made when it is first needed. Copies share it, and several threads may ask at once.
template <class Value>
class Lazy {
 public:
  // If `make` throws, the next call tries again.
  template <class Make>
  const Value& get(const Make& make) const {
    const std::scoped_lock lock(shared_->mutex);
    std::optional<Value>& value = shared_->value;
    return value ? *value : value.emplace(make());
  }

 private:
  struct Shared {
    std::mutex mutex;
    std::optional<Value> value;
  };
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace tileproof
