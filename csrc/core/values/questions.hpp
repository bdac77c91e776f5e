// A game's own questions, by name.
#pragma once

#include <functional>

#include "core/values/reader.hpp"

namespace tacta {

struct Question {
  std::string_view name;
  std::function<Value()> answer;
};

// Throws OptionError, about the argument called `path`, if no question has this name.
inline Value answer_question(std::string_view name, const char* path,
                             const std::vector<Question>& questions) {
  Reader::Names names;
  for (const Question& question : questions) names.push_back(question.name);
  return questions[Reader(name, Reader::Source::kArguments, path).choice(names)].answer();
}

}  // namespace tacta
