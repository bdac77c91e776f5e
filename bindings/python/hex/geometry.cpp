// The functions of tacta.hex that know no map.
#include "hexes.hpp"

namespace tacta::bindings {

void bind_hex_geometry(py::module_& module) {
  using namespace hexgrid;
  using Given = py::handle;
  module.def("hex_layout",
             [](Given layout) { return kLayoutNames[static_cast<int>(layout_of(layout))]; });
  module.def("hex_pair", [](Given hex, const std::string& name) {
    return tuple_of(hex_of(hex.ptr(), name.c_str()));
  });
  module.def("hex_distance", [](Given a, Given b, Given layout) {
    return distance(hex_of(a.ptr(), "a"), hex_of(b.ptr(), "b"), layout_of(layout));
  });
  module.def("hex_ring", [](Given centre, const std::string& name, int radius, Given layout) {
    return list_of(ring(hex_of(centre.ptr(), name.c_str()), radius, layout_of(layout)));
  });
  module.def("hex_line", [](Given start, Given goal, Given layout) {
    return list_of(
        line(hex_of(start.ptr(), "start"), hex_of(goal.ptr(), "goal"), layout_of(layout)));
  });
  module.def("hex_convert", [](Given hex, Given source, Given target) {
    return tuple_of(convert(hex_of(hex.ptr(), "hex"), layout_of(source, "source"),
                            layout_of(target, "target")));
  });
  module.def("hex_to_pixel", [](Given hex, double size, Given layout) {
    const Pixel centre = to_pixel(hex_of(hex.ptr(), "hex"), size, layout_of(layout));
    return py::make_tuple(centre.x, centre.y);
  });
  module.def("hex_from_pixel", [](double x, double y, double size, Given layout) {
    return tuple_of(from_pixel({x, y}, size, layout_of(layout)));
  });
  module.def("hex_to_name", [](Given hex) { return name_of(hex_of(hex.ptr(), "hex")); });
  module.def("hex_from_name",
             [](const py::str& name) { return tuple_of(hex_named(utf8_of(name))); });
}

}  // namespace tacta::bindings
