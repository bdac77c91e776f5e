// Searches of many games, which the caller's network judges.
#include <algorithm>

#include "c/boundary.hpp"
#include "core/errors.hpp"
#include "game/bots/batch_search.hpp"
#include "game/bots/bots.hpp"
#include "game/caller_arrays.hpp"
#include "game/limits.hpp"

using namespace tacta;
using namespace tacta::capi;

struct tacta_batch {
  struct Leaves {
    std::vector<Seat> movers;
    std::vector<int16_t> cells;  // Packed as bytes, in a game whose cells are.
    std::vector<Action> actions;
    std::vector<float> features;
    std::vector<int64_t> offsets, rows;
  };

  struct Found {
    int width;
    std::vector<Action> actions, legal;
    std::vector<float> weights, values;
  };

  BatchSearch search;
  Leaves leaves{};
  Found found{};
};

namespace {

constexpr int kDefaultBatchSize = 256;

search::BatchPlan read_batch_plan(const char* json, uint64_t seed) {
  const Value given = json_argument(json, "options"), name = "search";
  const Reader options(given, Reader::Source::kArguments, "options");
  options.only({"iterations", "threads", "memory_mb", "explore", "batch_size"});
  const Value budget =
      object({{"iterations", options["iterations"].long_integer(1, kMaxIterations)},
              {"threads", options["threads"].value()},
              {"memory_mb", options["memory_mb"].value()}});
  return {Bot(options.reading(name), options.reading(budget), seed).plan,
          options["explore"].boolean_or(false),
          options["batch_size"].integer_or(kDefaultBatchSize, 1, kMaxBatchSize)};
}

void write_leaves(tacta_batch& held, size_t count, int64_t moves) {
  if (moves > INT32_MAX) throw OptionError("games: a batch of them has too many moves to count");
  const Position& model = held.search.model();
  tacta_batch::Leaves& leaves = held.leaves;
  leaves.movers.resize(count);
  leaves.cells.resize(count * observation_size(model));
  leaves.actions.resize(moves);
  leaves.features.resize(moves * model.action_feature_count());
  leaves.offsets.resize(count + 1);
  leaves.rows.resize(moves);
  const ChoiceArrays choices{leaves.actions.data(), leaves.features.data(), leaves.offsets.data(),
                             leaves.rows.data()};
  Interrupt never;
  held.search.batch().write_leaves({leaves.movers.data(), leaves.cells.data(), choices}, never);
}

void write_found(tacta_batch& held) {
  const auto [games, width] = held.search.batch().found_shape();
  tacta_batch::Found& found = held.found;
  found.actions.resize(games);
  found.values.resize(games);
  found.legal.resize(found.actions.size() * width);
  found.weights.resize(found.legal.size());
  found.width = width;
  held.search.batch().write_found(
      {found.actions.data(), found.legal.data(), found.weights.data(), found.values.data()});
}

// These two throw unless the search is at that stage.
const tacta_batch::Leaves& leaves_of(const tacta_batch* batch) {
  static_cast<void>(required(batch, "batch").search.batch().asked());
  return batch->leaves;
}

const tacta_batch::Found& found_by(const tacta_batch* batch) {
  static_cast<void>(required(batch, "batch").search.batch().found_shape());
  if (batch->found.width == 0) throw Error("the last ask failed: make it again");
  return batch->found;
}

// Returns the count of rows.
template <class Items, class T>
int32_t copy_rows(const Items& items, size_t width, T* array, int32_t room) {
  const auto count = static_cast<int32_t>(items.size() / width);
  if (!array && room == 0) return count;
  check_room(array, room, count);
  std::ranges::transform(items, array, [](auto item) { return static_cast<T>(item); });
  return count;
}

[[noreturn]] void refuse_count(const char* name, const std::string& expected, int32_t count) {
  throw OptionError(std::string(name) + ": expected " + expected + " numbers, got " +
                    std::to_string(count));
}

}  // namespace

tacta_status tacta_batch_new(const tacta_game* const* games, int32_t count, const char* options,
                             uint64_t seed, tacta_batch** batch) {
  return produce(batch, [=] {
    if (count < 1 || count > kMaxSearchGames) {
      throw OptionError("games: expected 1 to " + std::to_string(kMaxSearchGames) + ", got " +
                        std::to_string(count));
    }
    required(games, "games");
    const auto position_at = [=](size_t index) { return game_of(games[index]).position().clone(); };
    Interrupt never;
    return new tacta_batch{BatchSearch(count, position_at, read_batch_plan(options, seed), never)};
  });
}

tacta_status tacta_batch_ask(tacta_batch* batch, int32_t* leaves) {
  return produce(leaves, [=] {
    Interrupt never;
    const auto [count, moves] = required(batch, "batch").search.batch().gather(never);
    count > 0 ? write_leaves(*batch, count, moves) : write_found(*batch);
    return count;
  });
}

tacta_status tacta_batch_tell(tacta_batch* batch, const float* priors, int32_t prior_count,
                              const float* values, int32_t value_count) {
  return guarded([=] {
    const tacta_batch::Leaves& leaves = leaves_of(batch);
    const int64_t moves = std::ssize(leaves.actions), count = std::ssize(leaves.movers);
    const int64_t all_seats = count * batch->search.model().players();
    if (prior_count != 0) required(priors, "priors");
    if (value_count != 0) required(values, "values");
    if (priors && prior_count != moves) refuse_count("priors", std::to_string(moves), prior_count);
    if (values && value_count != count && value_count != all_seats) {
      refuse_count("values", std::to_string(count) + " or " + std::to_string(all_seats),
                   value_count);
    }
    std::vector<float> by_seat;
    if (value_count == count) by_seat = batch->search.values_by_seat(leaves.movers, values);
    batch->search.batch().tell("tell", priors, by_seat.empty() ? values : by_seat.data());
  });
}

tacta_status tacta_batch_observations(const tacta_batch* batch, int16_t* cells, int32_t room,
                                      int32_t* count) {
  return produce(count, [=] {
    const std::vector<int16_t>& seen = leaves_of(batch).cells;
    const Position& model = batch->search.model();
    if (model.cell_bytes() > 1) return copy_rows(seen, observation_size(model), cells, room);
    const std::span narrow(reinterpret_cast<const int8_t*>(seen.data()), seen.size());
    return copy_rows(narrow, observation_size(model), cells, room);
  });
}

tacta_status tacta_batch_features(const tacta_batch* batch, float* features, int32_t room,
                                  int32_t* count) {
  return produce(count, [=] {
    const std::vector<float>& rows = leaves_of(batch).features;
    return copy_rows(rows, batch->search.model().action_feature_count(), features, room);
  });
}

tacta_status tacta_batch_to_move(const tacta_batch* batch, int32_t* seats, int32_t room,
                                 int32_t* count) {
  return produce(count, [=] { return copy_rows(leaves_of(batch).movers, 1, seats, room); });
}

tacta_status tacta_batch_actions(const tacta_batch* batch, int32_t* actions, int32_t room,
                                 int32_t* count) {
  return produce(count, [=] { return copy_rows(leaves_of(batch).actions, 1, actions, room); });
}

tacta_status tacta_batch_offsets(const tacta_batch* batch, int32_t* offsets, int32_t room,
                                 int32_t* count) {
  return produce(count, [=] { return copy_rows(leaves_of(batch).offsets, 1, offsets, room); });
}

tacta_status tacta_batch_rows(const tacta_batch* batch, int32_t* rows, int32_t room,
                              int32_t* count) {
  return produce(count, [=] { return copy_rows(leaves_of(batch).rows, 1, rows, room); });
}

tacta_status tacta_batch_result_actions(const tacta_batch* batch, int32_t* actions, int32_t room,
                                        int32_t* count) {
  return produce(count, [=] { return copy_rows(found_by(batch).actions, 1, actions, room); });
}

tacta_status tacta_batch_result_values(const tacta_batch* batch, float* values, int32_t room,
                                       int32_t* count) {
  return produce(count, [=] { return copy_rows(found_by(batch).values, 1, values, room); });
}

tacta_status tacta_batch_result_legal(const tacta_batch* batch, int32_t* actions, int32_t room,
                                      int32_t* count) {
  return produce(count, [=] { return copy_rows(found_by(batch).legal, 1, actions, room); });
}

tacta_status tacta_batch_result_weights(const tacta_batch* batch, float* weights, int32_t room,
                                        int32_t* count) {
  return produce(count, [=] { return copy_rows(found_by(batch).weights, 1, weights, room); });
}

tacta_status tacta_batch_result_width(const tacta_batch* batch, int32_t* width) {
  return produce(width, [=] { return found_by(batch).width; });
}

void tacta_batch_free(tacta_batch* batch) { delete batch; }
