// A document's mistake whose message lists the values that its key takes.
#pragma once

#include "core/values/reader.hpp"

namespace tacta {

struct BadValue : Mistake {
  struct Offer {
    std::string words;  // As the message has them, after "expected ".
    List choices = {};  // If there are none, the whole numbers from `lowest` to `highest`.
    int64_t lowest = 0;
    int64_t highest = -1;
  };

  BadValue(const Mistake& mistake, const Value* its_value, Offer its_offer)
      : Mistake(mistake), given(its_value), offer(std::move(its_offer)) {}

  const Value* given;
  Offer offer;
};

}  // namespace tacta
