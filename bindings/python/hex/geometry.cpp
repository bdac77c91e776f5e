// The functions of tacta.hex that know no map.
#include "class.hpp"
#include "hexes.hpp"

namespace tacta::bindings {

void bind_hex_geometry(py::module_& module) {
  using namespace hexgrid;
  using Given = py::handle;
  add_function(module, "hex_layout",
               [](Given layout) { return kLayoutNames[static_cast<int>(layout_of(layout))]; });
  add_function(module, "hex_pair", [](Given hex, std::string name) {
    return tuple_of(hex_of(hex.ptr(), name.c_str()));
  });
  add_function(module, "hex_distance", [](Given a, Given b, Given layout) {
    return distance(hex_of(a.ptr(), "a"), hex_of(b.ptr(), "b"), layout_of(layout));
  });
  add_function(module, "hex_ring", [](Given centre, std::string name, int radius, Given layout) {
    return list_of(ring(hex_of(centre.ptr(), name.c_str()), radius, layout_of(layout)));
  });
  add_function(module, "hex_line", [](Given start, Given goal, Given layout) {
    return list_of(
        line(hex_of(start.ptr(), "start"), hex_of(goal.ptr(), "goal"), layout_of(layout)));
  });
  add_function(module, "hex_convert", [](Given hex, Given source, Given target) {
    return tuple_of(convert(hex_of(hex.ptr(), "hex"), layout_of(source, "source"),
                            layout_of(target, "target")));
  });
  add_function(module, "hex_to_pixel", [](Given hex, double size, Given layout) {
    const Pixel centre = to_pixel(hex_of(hex.ptr(), "hex"), size, layout_of(layout));
    return py::make_tuple(centre.x, centre.y);
  });
  add_function(module, "hex_from_pixel", [](double x, double y, double size, Given layout) {
    return tuple_of(from_pixel({x, y}, size, layout_of(layout)));
  });
  add_function(module, "hex_to_name", [](Given hex) { return name_of(hex_of(hex.ptr(), "hex")); });
  add_function(module, "hex_from_name", [](std::string name) { return tuple_of(hex_named(name)); });
}

}  // namespace tacta::bindings
