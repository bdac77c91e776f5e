#include "tactica/weights.hpp"

namespace tacta::tactica {

const float kSeatWeights[kStages][seat_term::kCount] = {
    {2.5f, 2.5f, 0, -1, 0.5f, 0, 0, 0, 0, 1.5f, 0.3f, 0.1f, 0, -1, -8, 0.1f, -2, -1, 4, 0},
};
const float kMoveWeights[kStages][move_term::kCount] = {
    {8,     1.5f,  1.5f,  1.5f,  1.5f, 2,    -3,    -1,    1,     0.5f,  0,    -0.5f,
     -1,    0,     -0.7f, -1,    1,    0,    0.5f,  -0.5f, -0.5f, -3,    1,    0.5f,
     -0.4f, -0.5f, 0,     -0.5f, 0.1f, 0.3f, -0.5f, 1.5f,  1,     -0.3f, -0.5f},
};
}  // namespace tacta::tactica
