// All that runs on several threads gives what it gives on one.
#include <cmath>
#include <set>
#include <thread>

#include "core/spare_blocks.hpp"
#include "exercise.hpp"
#include "game/bots/batch_search.hpp"
#include "game/bots/search.hpp"
#include "game/caller_arrays.hpp"
#include "game/simulate.hpp"
#include "support.hpp"

namespace tacta::test {
namespace {

template <class Work>
void on_three_threads(Work work) {
  std::vector<std::thread> threads;
  for (int index = 0; index < 3; ++index) threads.emplace_back(work, index);
  for (std::thread& thread : threads) thread.join();
}

struct Choices {
  Choices(const Position& model, size_t count, size_t moves)
      : actions(moves),
        features(moves * model.action_feature_count()),
        offsets(count + 1),
        rows(moves) {}
  ChoiceArrays arrays() { return {actions.data(), features.data(), offsets.data(), rows.data()}; }

  std::vector<Action> actions;
  std::vector<float> features;
  std::vector<int64_t> offsets, rows;
};

// A hash of all that a VectorEnv wrote in some steps.
uint64_t run_vector_env(const Position& model, int threads, int steps) {
  constexpr size_t kCount = 40;
  const size_t players = model.players();
  const size_t bytes = observation_size(model) * model.cell_bytes();
  std::vector<int32_t> to_move(kCount);
  std::vector<uint8_t> observations(kCount * bytes);
  std::vector<uint8_t> last_seen(kCount * bytes * players);
  std::vector<float> rewards(kCount * players);
  std::vector<uint64_t> seeds(kCount);
  const auto masks = std::make_unique<bool[]>(kCount * model.num_actions());
  bool done[kCount];
  const auto games = make_vector_env(model, kCount, threads,
                                     {to_move.data(), observations.data(), masks.get(),
                                      rewards.data(), done, last_seen.data(), seeds.data()});
  games->reseed(5);
  games->reset();
  Hasher hasher;
  for (int step = 0; step < steps; ++step) {
    std::vector<Action> actions(kCount);
    games->random_actions(Policy::kUniform, actions.data());
    if (step % 16 == 5) {
      std::vector<Action> legal(kCount * games->width());
      std::vector<float> rows(legal.size() * model.action_feature_count());
      games->legal_actions(legal.data());
      games->action_features(rows.data());
      games->greedy_actions(actions.data());
      for (Action action : legal) hasher.add(action);
      Choices choices(model, kCount, games->choice_count());
      games->write_choices(choices.arrays());
      std::erase(legal, kUnlisted);
      CHECK(choices.actions == legal);
    }
    for (size_t game = 0; game < kCount; ++game) {
      CHECK(masks[game * model.num_actions() + actions[game]]);
      hasher.add(actions[game], to_move[game], seeds[game], done[game]);
    }
    games->step(std::vector<int64_t>(actions.begin(), actions.end()).data());
  }
  for (uint8_t byte : observations) hasher.add(byte);
  return hasher.value();
}

// The weights and values that it finds, with every other batch left to the guide.
std::vector<float> run_batch_search(const Position& root, int threads, size_t memory) {
  constexpr size_t kCount = 10;
  const search::BatchPlan plan{{.iterations = 20, .threads = threads, .memory = memory}, true, 20};
  BatchSearch search(kCount, [&](size_t) { return root.clone(); }, plan, uninterrupted);
  search::Batch& batch = search.batch();
  for (int round = 0;; ++round) {
    const auto [rows, moves] = batch.gather(uninterrupted);
    if (rows == 0) break;
    std::vector<Seat> movers(rows);
    std::vector<uint8_t> seen(rows * observation_size(root) * root.cell_bytes());
    Choices choices(root, rows, moves);
    batch.write_leaves({movers.data(), seen.data(), choices.arrays()}, uninterrupted);
    const std::vector<float> priors(choices.actions.begin(), choices.actions.end());
    const std::vector<float> values(rows * root.players(), 0.25f);
    batch.tell("test", round % 2 ? priors.data() : nullptr, round % 3 ? values.data() : nullptr);
  }
  CHECK(batch.bytes() <= memory);
  std::vector<Action> actions(kCount), legal(kCount * batch.found_shape().width);
  std::vector<float> found(kCount + legal.size());
  batch.write_found({actions.data(), legal.data(), found.data() + kCount, found.data()});
  for (Action action : actions) CHECK(root.is_legal(action));
  return found;
}

}  // namespace

TEST(threads, a_spare_block_is_used_again_and_never_by_two_at_once) {
  void* const first = take_block(5000);
  give_back_block(first, 5000);
  void* const second = take_block(5100);
  CHECK(second == first);
  give_back_block(second, 5100);
  on_three_threads([](int index) {
    Rng rng(index);
    for (int round = 0; round < 300; ++round) {
      const size_t bytes = round % 100 ? 1 + rng.below(20'000) : kMaxSpareBytes / 2 + round;
      const std::vector<char, BlockAllocator<char>> own(bytes, static_cast<char>(index));
      std::this_thread::yield();
      CHECK(own.front() == index && own[bytes / 2] == index && own.back() == index);
    }
  });
}

TEST(threads, playouts_do_not_depend_on_threads) {
  for (const Setup& setup : setups()) {
    const Game game = setup.start(1);
    const int count = repeats(setup.game == "tacta" ? 600 : 8);
    const auto played = [&](int threads) {
      std::vector<double> returns(count * game.position().players(), NAN);
      Interrupt never;
      const Tally tally =
          playouts(game.position(), {count, 2, threads, Policy::kEngaged}, returns.data(), never);
      return std::pair(tally.plies, returns);
    };
    CHECK(played(1) == played(3));
  }
}

TEST(threads, every_job_runs_once_on_no_more_threads_than_there_are_processors) {
  std::vector<std::thread::id> ran_on(256);
  Interrupt never;
  run_on_threads(256, never, [&](Worker& worker) {
    CHECK(ran_on[worker.index()] == std::thread::id());
    ran_on[worker.index()] = std::this_thread::get_id();
  });
  const std::set<std::thread::id> threads(ran_on.begin(), ran_on.end());
  CHECK(!threads.contains({}) && threads.size() <= std::thread::hardware_concurrency());
  CHECK(ThreadPool(256).threads() ==
        static_cast<int>(std::min(256u, std::thread::hardware_concurrency())));
}

TEST(threads, a_vector_env_does_not_depend_on_threads) {
  for (const Setup& setup : setups()) {
    const Game game = setup.start(2);
    CHECK(run_vector_env(game.position(), 1, repeats(40)) ==
          run_vector_env(game.position(), 3, repeats(40)));
  }
}

TEST(threads, a_search_repeats_and_its_line_is_legal) {
  for (const Setup& setup : setups()) {
    for (int seed = 0; seed < repeats(1); ++seed) {
      Game game = setup.start(seed);
      Rng rng(seed);
      advance(game, setup.game == "tacta" ? 3 : 20 + rng.below(100), rng);
      const Position& position = game.position();
      if (position.is_over()) continue;
      Interrupt never;
      const search::Plan plan{.iterations = 150, .threads = 3, .seed = rng.next()};
      const search::Analysis analysis = analyse(position, plan, never);
      for (const auto& move : analysis.moves) CHECK(position.is_legal(move.action));
      CHECK(best_action(position, plan, never) == analysis.moves.front().action);
      Game guess = game.resample(position.to_move(), analysis.line_seed);
      for (const search::Step& step : analysis.line) {
        CHECK(guess.position().to_move() == step.seat);
        guess.play(step.action);
      }
      CHECK(position.is_legal(best_action(position, {.seconds = 0.01, .threads = 2}, never)));
    }
  }
}

TEST(threads, a_batch_search_finds_the_same) {
  for (const Setup& setup : setups()) {
    Game game = setup.start(2);
    Rng rng(2);
    advance(game, 9, rng);
    if (game.position().is_over()) continue;
    const auto run = [&](int threads) {
      return run_batch_search(game.position(), threads, 8 * search::kMegabyte);
    };
    CHECK(run(3) == run(1));
  }
}

TEST(threads, an_interrupt_stops_every_thread) {
  struct Stop : std::exception {};
  const Game game = setups().front().start(3);
  const search::Plan endless{.seconds = 1000, .threads = 3};
  Interrupt interrupt([] { throw Stop(); });
  CHECK(throws<Stop>([&] { analyse(game.position(), endless, interrupt); }));
}

TEST(threads, any_thread_may_watch_and_stop_a_search_that_outlives_its_bot_and_game) {
  for (const char* name : {"tacta", "tactica"}) {
    tacta_game* game = nullptr;
    tacta_bot* bot = nullptr;
    tacta_thinking *thinking = nullptr, *forgotten = nullptr;
    CHECK(tacta_game_new(name, nullptr, nullptr, 1, &game) == TACTA_OK);
    CHECK(tacta_bot_new("search", R"({"seconds": 1000, "threads": 2})", 1, &bot) == TACTA_OK);
    CHECK(tacta_bot_start(bot, game, &thinking) == TACTA_OK);
    CHECK(tacta_bot_start(bot, game, &forgotten) == TACTA_OK);
    tacta_thinking_free(forgotten);
    tacta_bot_free(bot);
    tacta_game_free(game);
    int32_t done = 1;
    CHECK(tacta_thinking_is_done(thinking, &done) == TACTA_OK && !done);
    std::string results[3];
    on_three_threads([&](int index) {
      char* text = nullptr;
      for (int look = 0; look < 5 * index; ++look) {
        CHECK(tacta_thinking_analysis(thinking, &text) == TACTA_OK);
        CHECK(take_text(text).find("visits") != std::string::npos);
      }
      if (index == 2) CHECK(tacta_thinking_stop(thinking) == TACTA_OK);
      CHECK(tacta_thinking_result(thinking, &text) == TACTA_OK);
      results[index] = take_text(text);
    });
    CHECK(results[0] == results[1] && results[1] == results[2]);
    CHECK(tacta_thinking_is_done(thinking, &done) == TACTA_OK && done);
    tacta_thinking_free(thinking);
  }
}

TEST(threads, copies_that_share_a_history_are_independent) {
  for (const Setup& setup : setups()) {
    Game game = setup.start(4);
    Rng rng(4);
    advance(game, 20, rng);
    const Value before = game.save();
    on_three_threads([&](int index) {
      Rng own(index);
      Game copy = game;
      while (copy.ply() > 7 * index) copy.undo();
      exercise(copy, repeats(30), 30, Policy::kEngaged, own);
      CHECK(game.save() == before);
    });
  }
}

TEST(threads, each_thread_has_its_own_last_error) {
  on_three_threads([](int index) {
    const std::string name = "chess" + std::to_string(index);
    for (int round = 0; round < 20; ++round) {
      tacta_game* game = nullptr;
      CHECK(tacta_game_new(name.c_str(), nullptr, nullptr, 0, &game) == TACTA_BAD_ARGUMENT);
      CHECK(tacta_game_new(round % 2 ? "tacta" : "tactica", nullptr, nullptr, 0, &game) ==
            TACTA_OK);
      tacta_game_free(game);
      CHECK(std::string(tacta_error_message()).find(name) != std::string::npos);
    }
  });
}

}  // namespace tacta::test
