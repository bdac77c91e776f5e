#include "tacta/open_table.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "tacta/engine.hpp"
#include "tacta/position/position.hpp"
#include "tacta/rules/play.hpp"

namespace tacta::cardgame {
namespace {

Card read_coloured_card(const Reader& field, const CardSet& cards) {
  const Card card = read_card(field, cards, kColours, 0);
  if (field.text(100).find(':') != std::string::npos) return card;
  field.fail("name its colour too, as in " + in_quotes(full_name(cards, kColours, card)));
}

Laid read_pose_or_joint(const Reader& where, const Scene& scene) {
  if (where["shape"].absent() && where["target_card"].absent() && where["target_shape"].absent()) {
    return *scene.decode(placement_by_pose(scene, kTop, read_pose(where))).laid;
  }
  return read_joint(where.only({"shape", "target_card", "target_shape", "flipped"}), scene);
}

Value placement_view(const Rules& rules, LaidCards cards, const Laid& laid) {
  Value view = object({{"card", rules.full_name(laid.card)},
                       {"pose", pose_view(laid.pose())},
                       {"shape", {}},
                       {"target_card", {}},
                       {"target_shape", {}},
                       {"covered_colour", {}},
                       {"covered_dots", 0}});
  if (laid.target == kUnconnected) return view;
  const Card beneath = cards[laid.target].card;
  const Design& design = rules.design(beneath);
  view.set("shape", kPlaces[rules.design(laid.card).place[laid.shape]].name);
  view.set("target_card", laid.target);
  view.set("target_shape", kPlaces[rules.cards.joints.place_of(laid.port)].name);
  if (beneath != kStartingCard) view.set("covered_colour", kColours[colour_of(beneath)]);
  view.set("covered_dots", design.dots[design.shape_at_port[laid.port]]);
  return view;
}

}  // namespace

struct OpenTable::Contents {
  std::shared_ptr<const Engine<Large>> engine;
  State<Large> state{};  // Only its table and visible dots count.

  const Rules& rules() const { return engine->rules(); }
  bool is_full() const { return state.table.count == rules().max_laid; }
  bool has(Card card) const {
    return std::ranges::count(state.table.laid(), card, &Laid::card) > 0;
  }
  bool takes(Card card) const { return !is_full() && !has(card); }
  Scene scene() const { return engine->scene(state); }
};

// The table before someone who holds one card.
class OpenTable::Hold {
 public:
  Hold(const Contents& contents, const Reader& card)
      : engine_(*contents.engine),
        state_(std::make_unique<State<Large>>(State<Large>{
            holding(read_coloured_card(card, engine_.rules().cards)), contents.state.table})),
        scene(engine_.scene(*state_)) {}

  std::vector<Action> actions() const {
    std::vector<Action> legal(engine_.num_actions());
    legal.resize(engine_.legal_actions(*state_, legal.data()));
    return legal;
  }
  Value view_of(const Laid& laid) const { return placement_view(scene.rules, scene.cards, laid); }

 private:
  const Engine<Large>& engine_;
  std::unique_ptr<const State<Large>> state_;

 public:
  const Scene scene;
};

OpenTable::OpenTable(const Reader& size, const Reader& card_set) {
  card_set["game"].choice({"tacta"});
  CardSet cards(card_set);
  // The rules of six players have room for every card.
  Options options(card_set.reading(object({{"players", kMaxSeats}})), cards);
  if (!size.absent()) options.table = read_table(size, cards.sizes);
  auto contents = std::make_shared<Contents>();
  contents->engine = std::make_shared<Engine<Large>>(std::move(cards), std::move(options));
  contents->state.table.reset(contents->rules());
  contents_ = std::move(contents);
}

List OpenTable::placements(const Reader& card) const {
  const Hold hold(*contents_, card);
  List found;
  if (!contents_->takes(hold.scene.outer(kTop))) return found;
  for (Action action : hold.actions()) {
    if (const auto laid = hold.scene.decode({action}).laid) found.push_back(hold.view_of(*laid));
  }
  return found;
}

Value OpenTable::nearest_placement(const Reader& card, const Reader& pose) const {
  const Hold hold(*contents_, card);
  const LoosePose dropped = read_pose(pose);
  if (!contents_->takes(hold.scene.outer(kTop))) return {};
  const auto move = cardgame::nearest_placement(hold.scene, hold.actions(), kTop, dropped);
  return move ? hold.view_of(*hold.scene.decode(*move).laid) : Value();
}

Value OpenTable::lay(const Reader& card, const Reader& pose) {
  const CardSet& cards = contents_->rules().cards;
  if (const Card named = read_coloured_card(card, cards); contents_->has(named)) {
    throw IllegalMoveError("already_laid",
                           full_name(cards, kColours, named) + " is already on the table");
  }
  return restore(card, pose);
}

Value OpenTable::restore(const Reader& card, const Reader& pose) {
  const Hold hold(*contents_, card);
  if (contents_->is_full()) {
    throw IllegalMoveError("table_full", "a table takes as many cards as the six colours have, " +
                                             std::to_string(contents_->rules().total_cards));
  }
  const Laid laid = read_pose_or_joint(pose, hold.scene);
  Value placement = hold.view_of(laid);
  auto next = std::make_shared<Contents>(*contents_);
  lay_any_card(next->rules(), next->state, laid);
  contents_ = std::move(next);
  return placement;
}

// A closed footprint never opens again, so the others are laid anew.
void OpenTable::undo() {
  const LaidCards cards = contents_->state.table.laid();
  if (cards.size() == 1) {
    throw IllegalMoveError("nothing_to_undo", "the table has only the starting card");
  }
  auto earlier = std::make_shared<Contents>();
  earlier->engine = contents_->engine;
  earlier->state.table.reset(earlier->rules());
  for (Laid laid : cards.subspan(1, cards.size() - 2)) {
    laid.covered = 0;
    lay_any_card(earlier->rules(), earlier->state, laid);
  }
  contents_ = std::move(earlier);
}

List OpenTable::history() const {
  const LaidCards cards = contents_->state.table.laid();
  List placements;
  for (const Laid& laid : cards.subspan(1)) {
    placements.push_back(placement_view(contents_->rules(), cards, laid));
  }
  return placements;
}

Value OpenTable::scores() const {
  Value dots;
  for (int colour = 0; colour < kMaxSeats; ++colour) {
    dots.set(kColours[colour], contents_->state.visible[colour]);
  }
  return dots;
}

Value OpenTable::view() const {
  return object({{"table", table_size_view(contents_->rules().options)},
                 {"scores", scores()},
                 {"cards", laid_cards_view(contents_->scene())}});
}

Value OpenTable::face(const Reader& card) const {
  return face_view(contents_->rules(), read_coloured_card(card, contents_->rules().cards));
}

}  // namespace tacta::cardgame
