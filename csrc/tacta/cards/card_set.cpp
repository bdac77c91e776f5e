#include "tacta/cards/card_set.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace tacta::cardgame {
namespace {

constexpr int kMaxFrame = 1000;
constexpr int kMaxMargin = 100;
constexpr size_t kMaxCardName = 24;

using DotsByPlace = std::array<int, kPlaceCount>;
constexpr int kNoShape = -1;

Sizes read_sizes(const Reader& data) {
  data["game"].choice({"tacta"});
  check_format_version(data, kCardSetVersion);
  data.only({"game", "version", "name", "frame", "sizes", "cards"});
  const Reader frame = data["frame"];
  frame.only({"width", "height", "border", "clearance"});
  const Reader shapes = data["sizes"];
  shapes.only({"triangle_leg", "square_side", "short_bar_depth", "long_bar_depth"});
  Sizes sizes;
  sizes.width = frame["width"].integer(10, kMaxFrame - 1);
  sizes.height = frame["height"].integer(sizes.width + 1, kMaxFrame);
  sizes.border = frame["border"].integer(0, kMaxMargin);
  sizes.clearance = frame["clearance"].integer_or(0, 0, kMaxMargin);
  // The hypotenuse has to fit along the frame's top.
  const int longest_leg = floor_units(Halves{2 * sizes.width}.over_root2());
  sizes.triangle_leg = shapes["triangle_leg"].integer(1, longest_leg);
  sizes.square_side = shapes["square_side"].integer(1, sizes.width - 1);
  sizes.short_bar_depth = shapes["short_bar_depth"].integer(1, sizes.width - 1);
  sizes.long_bar_depth = shapes["long_bar_depth"].integer(1, sizes.width - 1);
  return sizes;
}

// Refuses an unknown place, and offers none that overlaps one of the card's.
void check_places(const Reader& shapes, const Reader::Names& names, const Sizes& sizes) {
  const Object* const members = shapes.value().get_if<Object>();
  if (!members) return;
  std::vector<int> taken;
  for (const Member& member : *members) {
    if (const auto place = find_name(names, member.key)) taken.push_back(*place);
  }
  if (taken.size() == members->size()) return;
  Reader::Names offered;
  for (int place = 0; place < kPlaceCount; ++place) {
    const auto overlaps = [&](int other) { return places_overlap(sizes, place, other); };
    if (std::ranges::count(taken, place) || std::ranges::none_of(taken, overlaps)) {
      offered.push_back(names[place]);
    }
  }
  shapes.only(offered);
}

DotsByPlace read_layout(const Reader& shapes, const Sizes& sizes) {
  Reader::Names names;
  for (const Place& place : kPlaces) names.push_back(place.name);
  check_places(shapes, names, sizes);
  DotsByPlace dots;
  dots.fill(kNoShape);
  for (const Reader& shape : shapes.members(1, kMaxShapes)) {
    const int place = *find_name(names, shape.key());
    for (int other = 0; other < kPlaceCount; ++other) {
      if (dots[other] != kNoShape && places_overlap(sizes, place, other)) {
        shape.fail("at these sizes it overlaps " + std::string(names[other]));
      }
    }
    dots[place] = shape.integer(0, kMaxDots);
  }
  return dots;
}

void add_fits(Design& design, int shape) {
  const Family family = kPlaces[design.place[shape]].family;
  for (Turn turn : kRectangleTurns) {
    if (kPlaces[place_after(design.place[shape], turn)].turn != 0) continue;
    Fit* const fits = design.fits[family];
    uint8_t& count = design.fit_count[family];
    if (std::any_of(fits, fits + count, [&](const Fit& other) {
          return design.looks_alike({{}, other.turn}, {{}, turn});
        })) {
      continue;
    }
    fits[count++] = {static_cast<uint8_t>(shape), turn};
    design.covers[family] = 1;
    design.turns[family][shape * 2 + is_flipped(turn)] = turn;
    for (int flipped = 0; flipped < 2; ++flipped) {
      design.codes[family][flipped] |= 1 << (shape * 2 + (flipped ^ is_flipped(turn)));
    }
  }
}

Design design_of(const DotsByPlace& dots, const Joints& joints) {
  Design design;
  for (int place = 0; place < kPlaceCount; ++place) {
    if (dots[place] == kNoShape) continue;
    const uint8_t shape = design.shape_count++;
    design.place[shape] = static_cast<uint8_t>(place);
    design.dots[shape] = static_cast<uint8_t>(dots[place]);
    design.value += design.dots[shape];
    design.ports |= joints.ports_of(place);
    if (dots[place] > 0) design.dotted_ports |= joints.ports_of(place);
    for (int port = 0; port < kPortCount; ++port) {
      if (joints.place_of(port) == place) design.shape_at_port[port] = shape;
    }
  }
  for (Turn turn : kRectangleTurns) {
    bool same = true;
    for (int place = 0; place < kPlaceCount; ++place) {
      same &= dots[place] == dots[place_after(place, turn)];
    }
    if (same) design.symmetries.push_back(turn);
  }
  return design;
}

Design read_design(const Reader& card, const Sizes& sizes, const Joints& joints) {
  const std::string& name = card.key();
  if (name.empty() || name.size() > kMaxCardName ||
      std::ranges::any_of(name, [](unsigned char byte) { return byte <= ' ' || byte == ':'; })) {
    card.fail("a card's name has 1 to " + std::to_string(kMaxCardName) +
              " bytes, with no space or colon");
  }
  card.only({"suit", "shapes"});
  Design design = design_of(read_layout(card["shapes"], sizes), joints);
  for (int shape = 0; shape < design.shape_count; ++shape) add_fits(design, shape);
  design.name = name;
  design.suit = read_suit(card["suit"]);
  return design;
}

Value written(const Design& design) {
  Value shapes;
  for (int shape = 0; shape < design.shape_count; ++shape) {
    shapes.set(kPlaces[design.place[shape]].name, design.dots[shape]);
  }
  return object({{"suit", kSuits[design.suit]}, {"shapes", shapes}});
}

}  // namespace

int Design::shape_at(int wanted_place) const {
  const uint8_t* found = std::find(place, place + shape_count, wanted_place);
  return found == place + shape_count ? -1 : static_cast<int>(found - place);
}

bool Design::looks_alike(const Pose& one, const Pose& other) const {
  return one.centre == other.centre && std::ranges::count(symmetries, one.turn ^ other.turn) > 0;
}

int read_suit(const Reader& field) {
  const Reader::Names others = {"circles", "squares", "triangles", "c", "s", "t"};
  const std::string* text = field.value().get_if<std::string>();
  if (const auto other = text ? find_name(others, *text) : std::nullopt) return *other % kSuitCount;
  return field.choice({kSuits.begin(), kSuits.end()});
}

CardSet::CardSet(const Reader& data)
    : sizes(read_sizes(data)),
      joints(sizes),
      frame(frame_outline(sizes, 0)),
      border(frame_outline(sizes, sizes.border)),
      starting_card(design_of({}, joints)) {
  for (int place = 0; place < kPlaceCount; ++place) outlines[place] = outline(sizes, place);
  starting_card.name = "start";
  for (const Reader& card : data["cards"].members(1, kMaxDesigns)) {
    designs.push_back(read_design(card, sizes, joints));
  }
  // Their order decides the deal, and tools that rewrite JSON may reorder keys.
  std::ranges::sort(designs, {}, &Design::name);
  Value cards;
  for (const Design& design : designs) cards.set(design.name, written(design));
  canonical = object({{"game", "tacta"},
                      {"version", kCardSetVersion},
                      {"name", data["name"].absent() ? "unnamed" : data["name"].text(200)},
                      {"frame", object({{"width", sizes.width},
                                        {"height", sizes.height},
                                        {"border", sizes.border},
                                        {"clearance", sizes.clearance}})},
                      {"sizes", object({{"triangle_leg", sizes.triangle_leg},
                                        {"square_side", sizes.square_side},
                                        {"short_bar_depth", sizes.short_bar_depth},
                                        {"long_bar_depth", sizes.long_bar_depth}})},
                      {"cards", std::move(cards)}});
}

}  // namespace tacta::cardgame
