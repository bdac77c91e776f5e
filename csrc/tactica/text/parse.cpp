// Reads a move's notation.
#include "core/errors.hpp"
#include "core/text.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/rules/play.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

// The words after each verb, in the order of Verb.
constexpr std::string_view kExamples[] = {
    "",         " f5 high", "",       " 2 foot", " 4/2",      " fog", " f3",    " foot",
    " foot f3", " f3",      " press", " f5",     " saved",    " f3",  " f3-f5", " f3",
    " f3",      " f3",      " f5-f6", " f3",     " foot spy", "",     " troops"};

// First the words alone are read, so that a malformed move is refused alike in every state.
class Parser {
 public:
  Parser(const WarView& war, std::string_view text)
      : war_(war), rules_(war.rules), text_(text), words_(split_words(text)) {}

  void read() {
    const std::optional<int> verb = find_name(as_names(kVerbNames), word());
    if (!verb) {
      throw IllegalMoveError("bad_notation", in_quotes(text_) + " is no move; a move starts with " +
                                                 alternatives(as_names(kVerbNames)));
    }
    verb_ = static_cast<Verb>(*verb);
    read_words();
    if (next_ < words_.size()) malformed();
  }

  Action parse() {
    read();
    if (!answers(war_.now.decision, verb_)) out_of_place();
    const Action action = find_action();
    if (!is_legal(war_, action)) refuse(war_, action);
    const Named move = name_move(war_, action);
    if (move.verb != verb_ || (card_ != kNone && card_ != move.card)) out_of_place();
    return action;
  }

 private:
  [[noreturn]] void malformed(const std::string& problem = "is malformed") const {
    const int verb = static_cast<int>(verb_);
    throw IllegalMoveError("bad_notation", in_quotes(text_) + " " + problem + "; write it like \"" +
                                               std::string(kVerbNames[verb]) +
                                               std::string(kExamples[verb]) + "\"");
  }
  [[noreturn]] void out_of_place() const {
    const bool is_order = follows_select(war_.now.decision, verb_);
    throw IllegalMoveError("wrong_decision", in_quotes(text_) +
                                                 (is_order ? " is a whole order, not one move: "
                                                           : " is no answer now: ") +
                                                 prompt(war_));
  }

  std::string_view word() { return next_ < words_.size() ? words_[next_++] : std::string_view(); }
  bool takes(std::string_view expected) {
    const bool found = next_ < words_.size() && same_name(words_[next_], expected);
    next_ += found;
    return found;
  }
  std::pair<std::string_view, std::string_view> halves(char separator) {
    const std::string_view both = word();
    const size_t at = both.find(separator);
    if (at == std::string_view::npos) malformed();
    return {both.substr(0, at), both.substr(at + 1)};
  }
  Cell cell(std::string_view name) const {
    const std::optional<Cell> found = rules_.board.find(name);
    if (!found) malformed();
    if (*found == hex::kNoCell) malformed("names a hex that is not on the board");
    return *found;
  }
  int number(std::string_view digits) const {
    const std::optional<int64_t> found = parse_integer(digits);
    if (!found || *found < 0 || *found > 999) malformed();
    return static_cast<int>(*found);
  }
  int card() {
    const int kind = rules_.find_kind(word());
    if (kind < 0) malformed("names no card of this card set");
    return kind;
  }
  int choice(const Reader::Names& names) {
    const std::optional<int> index = find_name(names, word());
    if (!index) malformed();
    return *index;
  }

  void read_words() {
    switch (verb_) {
      case Verb::kPass:
      case Verb::kThin:
      case Verb::kForfeit:
        break;
      case Verb::kLandmark:
        cell_ = cell(word());
        number_ = choice({"high", "low"});
        break;
      case Verb::kLose:
        number_ = number(word());
        card_ = card();
        break;
      case Verb::kDraw: {
        const auto [troops, tactics] = halves('/');
        number_ = number(troops);
        total_ = number_ + number(tactics);
        break;
      }
      case Verb::kCombine:
      case Verb::kMuster:
      case Verb::kPlay:
      case Verb::kCounter:
        card_ = card();
        break;
      case Verb::kPlace:
        card_ = card();
        cell_ = cell(word());
        break;
      case Verb::kMove:
      case Verb::kAttack: {
        const auto [from, to] = halves('-');
        from_ = cell(from);
        cell_ = cell(to);
        wall_ = verb_ == Verb::kAttack && takes("wall");
        break;
      }
      case Verb::kStay:
      case Verb::kRetreat:
        from_ = cell(word());
        break;
      case Verb::kDiscard:
        do discards_.push_back(card());
        while (next_ < words_.size());
        break;
      case Verb::kPenalty:
        number_ = choice(as_names(kPileNames));
        break;
      default:
        if (verb_ == Verb::kTarget && takes("seat")) {
          number_ = number(word());
        } else {
          cell_ = cell(word());
        }
    }
  }

  UnitRef unit(bool own) const {
    const UnitRef found = unit_at(war_, cell_);
    if (found.exists() && (!own || found.seat == war_.now.to_move)) return found;
    throw IllegalMoveError(
        "no_such_unit", (own ? side_name(war_.now.to_move) + " has" : "There is") + " no unit at " +
                            rules_.board.name(cell_));
  }

  Action discard() const {
    const Cards hand = war_.active().hand;
    Cards named = 0;
    for (int kind : discards_) {
      const Cards more = rules_.with(named, kind);
      if (more == named || more & ~hand) {
        throw IllegalMoveError("not_in_hand", "The hand has too few " + rules_.kinds[kind].name +
                                                  " cards for that discard");
      }
      named = more;
    }
    int subset = 0, place = 0;
    for (int card : each(hand)) subset |= has(named, card) << place++;
    return rules_.discard_actions + subset;
  }

  Action find_action() const {
    const Seat mover = war_.now.to_move;
    if (from_ != hex::kNoCell && from_ != war_.cell_of(war_.now.pending.unit)) out_of_place();
    switch (verb_) {
      case Verb::kPass:
        return kPass;
      case Verb::kThin:
        return kThin;
      case Verb::kForfeit:
        return kForfeit;
      case Verb::kStay:
        return kStay;
      case Verb::kRetreat:
        return kRetreat;
      case Verb::kPenalty:
        return kPenalties + number_;
      case Verb::kLandmark:
        return (number_ ? rules_.low_actions : rules_.hex_actions) + rules_.hex_number[cell_];
      case Verb::kDraw:
        if (total_ < war_.cards_due(mover) && rules_.edition.short_draws) {
          return rules_.short_draw_actions + number_ * rules_.hand + total_ - number_;
        }
        if (total_ != war_.cards_due(mover)) refuse_count(war_);
        return kNumbers + number_;
      case Verb::kLose:
        if (kNumbers + number_ >= rules_.card_actions) refuse_count(war_);
        return kNumbers + number_;
      case Verb::kCombine:
      case Verb::kMuster:
      case Verb::kPlay:
      case Verb::kCounter:
        return rules_.card_actions + card_;
      case Verb::kPlace:
      case Verb::kMove:
        return rules_.hex_action(cell_);
      case Verb::kTrain:
        return rules_.train_actions + unit(true).slot;
      case Verb::kRescue:
        return rules_.rescue_actions + unit(true).slot;
      case Verb::kDiscard:
        return discard();
      case Verb::kTarget:
      case Verb::kAttack:
        return target();
      default:
        return rules_.unit_actions + unit(true).slot;
    }
  }

  Action target() const {
    const Seat mover = war_.now.to_move;
    if (cell_ == hex::kNoCell) {
      if (number_ < rules_.players) return rules_.seat_actions + rules_.seats_on(mover, number_);
      throw IllegalMoveError("bad_target", "There is no seat " + std::to_string(number_));
    }
    if (!wall_) return rules_.units_of(mover, unit(false).seat) + unit(false).slot;
    const auto [owner, wall] = wall_at(war_, cell_);
    if (owner != kNobody) return rules_.walls_of(mover, owner) + wall;
    throw IllegalMoveError("no_such_unit", "There is no wall at " + rules_.board.name(cell_));
  }

  const WarView& war_;
  const Rules& rules_;
  std::string_view text_;
  std::vector<std::string_view> words_;
  size_t next_ = 0;

  Verb verb_ = Verb::kPass;
  int card_ = kNone, number_ = 0, total_ = 0;
  Cell from_ = hex::kNoCell, cell_ = hex::kNoCell;
  bool wall_ = false;
  std::vector<int> discards_;
};

}  // namespace

std::string with_verb(const WarView& war, std::string_view text) {
  const size_t dash = text.find('-');
  const bool lacks_verb =
      dash != std::string_view::npos && war.rules.board.find(trimmed(text.substr(0, dash)));
  if (!lacks_verb) return std::string(text);
  return (war.now.phase == Phase::kCombat ? "attack " : "move ") + std::string(trimmed(text));
}

Action parse(const WarView& war, std::string_view text) {
  return Parser(war, with_verb(war, text)).parse();
}

void check_wording(const WarView& war, std::string_view text) { Parser(war, text).read(); }

}  // namespace tacta::tactica
