// The errors that the library raises on purpose. Each maps to the Python class of the same name.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace tacta {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Programs branch on `code`, so a code is never renamed.
class CodedError : public Error {
 public:
  CodedError(std::string code, const std::string& rule) : Error(rule), code_(std::move(code)) {}
  const std::string& code() const { return code_; }

 private:
  std::string code_;
};

// A move that the rules forbid.
class IllegalMoveError : public CodedError {
 public:
  using CodedError::CodedError;
};

// What a match does not let a seat do. All of it may be shown to that seat.
class MatchError : public CodedError {
 public:
  using CodedError::CodedError;
};

// A save, card set or position that cannot be read. The message says where.
class FormatError : public Error {
 public:
  using Error::Error;
};

// An option or argument with a value that is not supported.
class OptionError : public Error {
 public:
  using Error::Error;
};

// An option or argument of the wrong type: TypeError in Python.
class WrongTypeError : public Error {
 public:
  using Error::Error;
};

}  // namespace tacta
