#include "game/recent_rules.hpp"

#include <array>
#include <mutex>

#include "core/cpu.hpp"

namespace tacta {
namespace {

struct RecentRules {
  struct Entry {
    Value options;
    CodePath path;
    std::unique_ptr<const Position> position;
  };

  // Nobody waits for it: a child of fork might wait for ever, and can as well make the rules anew.
  std::mutex mutex;
  std::array<Entry, 8> entries{};
  size_t made = 0;
};

// Never destroyed, since other threads may start games while the program exits.
RecentRules& recent_rules() {
  static RecentRules& recent = *new RecentRules;
  return recent;
}

}  // namespace

std::unique_ptr<Position> recent_position(const Value& options, const Value& card_set) {
  RecentRules& recent = recent_rules();
  const std::unique_lock lock(recent.mutex, std::try_to_lock);
  if (!lock) return nullptr;
  const CodePath path = best_path();
  for (const RecentRules::Entry& entry : recent.entries) {
    if (entry.position && entry.path == path && entry.options == options &&
        entry.position->card_set() == card_set) {
      return entry.position->clone();
    }
  }
  return nullptr;
}

void remember_rules(const Value& options, const Position& position) {
  RecentRules::Entry entry{options, best_path(), position.clone()};
  RecentRules& recent = recent_rules();
  if (const std::unique_lock lock(recent.mutex, std::try_to_lock); lock) {
    std::swap(entry, recent.entries[recent.made++ % recent.entries.size()]);
  }
}

}  // namespace tacta
