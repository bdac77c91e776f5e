// The base class of tacta.CardSet.
#include "card_sets.hpp"

#include "values.hpp"

namespace tacta::bindings {

void bind_card_set(py::module_& module) {
  using Cards = CheckedCardSet;
  static constexpr Reader::Source kDocument = Reader::Source::kDocument;
  Class::holding<Cards>(module, "tacta._core.CardSet")
      .method("__init__",
              [](py::handle self, py::handle data, std::string name, py::tuple builtins) {
                const Value written = from_python(data, kDocument, name);
                Cards cards{read_card_set(Reader(written, kDocument, name), builtins_in(builtins))};
                set_up(self, std::make_unique<Cards>(std::move(cards)));
              })
      .static_method("_mistakes",
                     [](py::handle data, std::string name, py::tuple builtins) {
                       const std::vector<std::string> messages = card_set_mistakes(
                           from_python(data, kDocument, name), name, builtins_in(builtins));
                       return to_python(List(messages.begin(), messages.end()));
                     })
      .property(
          "game", [](const Cards& cards) { return text_of(cards.value.at("game").text()); },
          "The game that it is for: \"tacta\" or \"tactica\".")
      .property(
          "name", [](const Cards& cards) { return text_of(cards.value.at("name").text()); },
          "The name that its file gives it.")
      .method(
          "to_dict", [](const Cards& cards) { return to_python(cards.value); },
          "A copy of its tables, to change and hand to `from_dict`.");
}

}  // namespace tacta::bindings
