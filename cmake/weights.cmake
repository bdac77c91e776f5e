# TACTICA's network is kept as little-endian 16-bit integers, and compiled in as an array.
function(tacta_add_weights target file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} digits HEX)
  string(REGEX REPLACE "(..)(..)" "0x\\2\\1,\n" numbers "${digits}")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/weights.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "tactica/ai/network/layers.hpp"
namespace tacta::tactica {
alignas(64) extern const uint16_t kBuiltInWeights[] = {
@numbers@};
static_assert(sizeof kBuiltInWeights == 2 * kWeightCount, "The layers have changed: train anew.");
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
