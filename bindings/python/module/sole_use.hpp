// For an object that works without the GIL, and that one call at a time may use.
#pragma once

#include "core/errors.hpp"

namespace tacta::bindings {

// Make it and end it with the GIL.
class SoleUse {
 public:
  SoleUse(bool& in_use, const char* name) : in_use_(in_use) {
    if (in_use) throw Error(std::string("another thread is using this ") + name);
    in_use = true;
  }
  ~SoleUse() { in_use_ = false; }
  SoleUse(const SoleUse&) = delete;

 private:
  bool& in_use_;
};

}  // namespace tacta::bindings
