#include "search/batch/answers.hpp"

#include <limits>
#include <new>

namespace tacta::search {
namespace {

constexpr size_t kNoLimit = std::numeric_limits<size_t>::max();
constexpr size_t kFirstEntries = 64;
constexpr size_t kAnswerBlockBytes = 32 * 1024;
// A table that has just grown is a quarter full, and the old one is still there.
constexpr size_t kEntriesForAnswer = 6;

// An arena hands out multiples of eight bytes.
struct TwoPriors {
  float priors[2];
};

}  // namespace

Answer& Answers::add(uint64_t key, size_t moves) {
  if (Answer* const answer = lasting_.add(key, moves)) {
    answer->lasts = true;
    return *answer;
  }
  if (!passing_) passing_.emplace(kNoLimit);
  return *passing_->add(key, moves);
}

Answers::Table::Table(size_t limit)
    : limit_(limit), entries_(kFirstEntries), arena_(kNoLimit, kAnswerBlockBytes) {}

Answer* Answers::Table::add(uint64_t key, size_t moves) {
  const size_t size = sizeof(Answer) + kEntriesForAnswer * sizeof(Entry) + moves * sizeof(float);
  if (size > limit_ - bytes_) return nullptr;
  if (2 * count_ == entries_.size()) grow();
  Answer* const answer = arena_.allocate<Answer>(1);
  TwoPriors* const pairs = arena_.allocate<TwoPriors>((moves + 1) / 2);
  if (!answer || !pairs) throw std::bad_alloc();
  answer->priors = {reinterpret_cast<float*>(pairs), moves};
  entries_[place_of(key)] = {key, answer};
  ++count_;
  bytes_ += size;
  return answer;
}

void Answers::Table::grow() {
  const Entries old = std::exchange(entries_, Entries(2 * entries_.size()));
  for (const Entry& entry : old) {
    if (entry.answer) entries_[place_of(entry.key)] = entry;
  }
}

}  // namespace tacta::search
