#include "search/batch/batch.hpp"

#include <bit>
#include <cstring>

#include "core/errors.hpp"
#include "core/hash.hpp"
#include "search/judgement.hpp"

namespace tacta::search {
namespace {

// Enough that claiming a part costs little beside doing it, and few enough for Ctrl-C.
constexpr size_t kItemsInPart = 4;
constexpr size_t kAhead = 8;  // Items, for a prefetch.
constexpr int kDescentsInTurn = 16;
constexpr int kUsualContenders = 16;
constexpr int kMostWalkers = 32;
// Allowances for what a world holds beside its state, and for the moves of a root.
constexpr size_t kWorldBytes = 4096, kRootBytes = 8192;
constexpr size_t kLeastTreeBytes = 4096;

// As many as leave each stage of the halving a whole sweep. A budget in seconds says nothing of
// that, so then they fill a batch.
int contenders_for(const BatchPlan& batch) {
  const int64_t iterations = batch.plan.iterations;
  if (iterations == 0) return std::max(kUsualContenders, batch.batch_size);
  uint32_t count = kUsualContenders;
  while (count < 1 << 16 && (count + 1) * static_cast<int64_t>(std::bit_width(count)) <= iterations)
    ++count;
  return static_cast<int>(std::min<int64_t>(count, iterations));
}

size_t parts_of(size_t items) { return (items + kItemsInPart - 1) / kItemsInPart; }

int walkers_for(size_t count, const BatchPlan& plan) {
  const int share = static_cast<int>(plan.batch_size / count);
  return std::clamp(share, 1, std::min(contenders_for(plan), kMostWalkers));
}

// What the games take before they search.
size_t fixed_bytes_for(const Problem& problem, size_t count, const BatchPlan& plan) {
  const size_t walker = problem.state_bytes + problem.observation_bytes + sizeof(KeptActions) +
                        std::max(kWorldBytes, problem.state_bytes / 3);
  const uint64_t game = problem.state_bytes + kRootBytes + walkers_for(count, plan) * walker;
  const uint64_t needed = count * (game + 2 * kLeastTreeBytes);
  if (needed <= plan.plan.memory) return count * game;
  throw OptionError("memory_mb: this search needs at least " +
                    std::to_string((needed + kMegabyte - 1) / kMegabyte) + ", got " +
                    std::to_string(plan.plan.memory / kMegabyte));
}

}  // namespace

// Of the memory that the games leave, the trees have half and the answers half.
Batch::Batch(const Problem& problem, size_t count, const BatchPlan& plan)
    : seconds_(plan.plan.most_seconds()),
      players_(problem.players),
      observation_bytes_(problem.observation_bytes),
      fingerprint_(observation_bytes_),
      features_(problem.features),
      walkers_(walkers_for(count, plan)),
      fixed_bytes_(fixed_bytes_for(problem, count, plan)),
      studied_(plan.plan.studied_actions()),
      settings_{plan.plan.most_iterations(), contenders_for(plan), plan.explore,
                (plan.plan.memory - fixed_bytes_) / 2 / count, studied_},
      answers_((plan.plan.memory - fixed_bytes_) / 2),
      pool_(static_cast<int>(std::min<size_t>(plan.plan.threads, parts_of(count)))),
      scratch_(pool_.threads(), Scratch(problem.num_actions)) {
  can_go_on_.reserve(count);
  questions_.reserve(count * walkers_);
  rows_.reserve(count * walkers_);
}

void Batch::add(const Problem& problem, uint64_t seed) {
  std::vector<Walker> walkers(walkers_);
  for (Walker& walker : walkers) {
    walker.world = problem.make_world();
    walker.world->stay_small();
    walker.observation.resize(fingerprint_.words());
  }
  games_.emplace_back(std::move(walkers), seed, settings_, scratch_[0]);
  can_go_on_.push_back(true);
  for (Walker& walker : games_.back().walkers) questions_.push_back({&walker});
}

// Calls `visit(index, scratch)` for each index below `count`.
template <class Visit>
void Batch::share_out(size_t count, Interrupt& interrupt, Visit visit) {
  const auto job = [&](int part, int thread) {
    const size_t first = part * kItemsInPart;
    for (size_t index = first; index < std::min(first + kItemsInPart, count); ++index) {
      visit(index, scratch_[thread]);
    }
  };
  pool_.run(static_cast<int>(parts_of(count)), std::ref(job), interrupt);
}

// The games together are too large for a core's own cache.
void Batch::prefetch(const Walker& walker, bool from_root) const {
  walker.world->prefetch(from_root);
  prefetch_bytes(walker.observation.data(),
                 static_cast<int>(std::min<size_t>(observation_bytes_, 4096)));
}

// Positions that look the same to their movers, and offer the same moves, are one question.
void Batch::look_up(Question& question, Scratch& scratch) const {
  Walker& walker = *question.walker;
  walker.world->observe(walker.observation.data());
  const std::span legal = walker.world->legal_actions(scratch.actions.data());
  WideHasher moves;
  for (Action action : legal) moves.add(action);
  question.key = fingerprint_.of(walker.observation.data()).add(moves.value()).value();
  walker.legal.keep(legal);
  question.moves = walker.legal.count();
  question.answer = answers_.find(question.key);
}

// Takes the answers, and starts descents until the game must wait. True if its turn ends first.
bool Batch::advance(size_t game, double time_spent, Scratch& scratch) {
  GumbelTree& tree = games_[game].tree;
  if (tree.is_over()) return false;
  const std::span questions(&questions_[game * walkers_], walkers_);
  for (Question& question : questions) {
    if (!question.is_open || !question.answer) continue;
    tree.finish(question.walker->descent, *question.walker->world, question.answer, scratch);
    question.is_open = false;
  }
  int answered_at_once = 0;
  for (Question& question : questions) {
    Walker& walker = *question.walker;
    while (!question.is_open) {
      if (!tree.start(walker.descent, *walker.world, time_spent, scratch)) return false;
      const bool is_live = walker.world->to_move() != kNobody;
      if (is_live) look_up(question, scratch);
      question.is_open = is_live && !question.answer;
      if (question.is_open) break;
      tree.finish(walker.descent, *walker.world, is_live ? question.answer : nullptr, scratch);
      if (++answered_at_once == kDescentsInTurn) return true;
    }
  }
  return false;
}

// If memory runs out on the way, the questions that have a row keep it.
void Batch::list_rows() {
  if (rows_.empty()) answers_.forget_passing();
  for (size_t index = 0; index < questions_.size(); ++index) {
    if (index + kAhead < questions_.size()) answers_.prefetch(questions_[index + kAhead].key);
    Question& question = questions_[index];
    if (!question.is_open || question.answer) continue;
    if ((question.answer = answers_.find(question.key))) continue;
    Answer& answer = answers_.add(question.key, question.moves);
    rows_.push_back({question.walker, &answer, moves_});
    question.answer = &answer;
    moves_ += question.moves;
  }
}

Batch::Leaves Batch::gather(Interrupt& interrupt) {
  if (stage_ == Stage::kAsked) require(Stage::kSearching);
  if (stage_ == Stage::kSearching) {
    while (std::ranges::any_of(can_go_on_, std::identity())) {
      const double time_spent = watch_.seconds() / seconds_;
      share_out(games_.size(), interrupt, [&](size_t index, Scratch& scratch) {
        if (!can_go_on_[index]) return;
        if (index + 2 < games_.size()) prefetch_bytes(&games_[index + 2], sizeof(Inquiry));
        if (index + 1 < games_.size()) {
          games_[index + 1].tree.prefetch();
          prefetch(games_[index + 1].walkers[0], true);
        }
        can_go_on_[index] = advance(index, time_spent, scratch);
      });
    }
    list_rows();
    stage_ = rows_.empty() ? Stage::kOver : Stage::kGathered;
  }
  return {static_cast<int>(rows_.size()), moves_};
}

void Batch::write_leaves(const LeafArrays& arrays, Interrupt& interrupt) {
  require(Stage::kGathered);
  share_out(rows_.size(), interrupt, [&](size_t row, Scratch& scratch) {
    if (row + 1 < rows_.size()) prefetch(*rows_[row + 1].walker, false);
    const Walker& walker = *rows_[row].walker;
    arrays.movers[row] = walker.world->to_move();
    std::memcpy(static_cast<std::byte*>(arrays.observations) + row * observation_bytes_,
                walker.observation.data(), observation_bytes_);
    const std::span legal = walker.legal.is_whole()
                                ? walker.legal.whole()
                                : walker.world->legal_actions(scratch.actions.data());
    arrays.choices.write(row, rows_[row].offset, legal);
    walker.world->action_features(legal, arrays.choices.features + rows_[row].offset * features_);
  });
  stage_ = Stage::kAsked;
}

Batch::Leaves Batch::asked() const {
  require(Stage::kAsked);
  return {static_cast<int>(rows_.size()), moves_};
}

// It checks its own copies, which no other thread can change. None is used before all have passed.
void Batch::tell(const char* source, const float* priors, const float* values) {
  require(Stage::kAsked);
  if (priors) {
    told_.assign(priors, priors + moves_);
    check_priors(source, told_);
  }
  for (size_t row = 0; row < rows_.size(); ++row) {
    if (row + kAhead < rows_.size()) prefetch_bytes(rows_[row + kAhead].answer, 128);
    Answer& answer = *rows_[row].answer;
    answer.has_priors = priors != nullptr;
    answer.has_values = values != nullptr;
    if (priors) std::copy_n(&told_[rows_[row].offset], answer.priors.size(), answer.priors.begin());
    for (int place = 0; values && place < players_; ++place) {
      check_value(source, answer.values[place] = values[row * players_ + place]);
    }
  }
  std::ranges::fill(can_go_on_, true);
  rows_.clear();
  moves_ = 0;
  stage_ = Stage::kSearching;
}

Batch::Shape Batch::found_shape() const {
  require(Stage::kOver);
  size_t width = 0;
  for (const Inquiry& game : games_) width = std::max(width, game.tree.moves().size());
  return {static_cast<int>(games_.size()), static_cast<int>(width)};
}

void Batch::write_found(const FoundArrays& arrays) const {
  const size_t width = found_shape().width;
  std::fill_n(arrays.legal, games_.size() * width, kUnlisted);
  std::fill_n(arrays.weights, games_.size() * width, 0.0f);
  for (size_t row = 0; row < games_.size(); ++row) {
    const GumbelTree& tree = games_[row].tree;
    arrays.actions[row] = tree.choice();
    std::ranges::transform(tree.moves(), arrays.legal + row * width, &GumbelTree::Edge::action);
    arrays.values[row] = tree.write_weights(arrays.weights + row * width);
  }
}

Analysis Batch::analysis(size_t game, World& world) const {
  Analysis found = games_[game].tree.analysis(world);
  found.memory = bytes();
  found.seconds = watch_.seconds();
  return found;
}

size_t Batch::bytes() const {
  size_t total = fixed_bytes_ + answers_.bytes();
  for (const Inquiry& game : games_) total += game.tree.bytes();
  return total;
}

void Batch::require(Stage stage) const {
  if (stage_ == stage) return;
  if (stage_ == Stage::kAsked)
    throw Error("the last leaves wait for their answer: call tell() first");
  if (stage_ == Stage::kOver) throw Error("the search is over: call result()");
  throw Error(stage == Stage::kOver ? "the search is not over: call ask() until it gives None"
                                    : "no leaves wait for an answer: call ask() first");
}

}  // namespace tacta::search
