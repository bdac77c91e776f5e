// The moves' weights are from tools/fit_search.py, and the sides' from matches.
#include "tactica/weights.hpp"

namespace tacta::tactica {

const float kSeatWeights[kStages][seat_term::kCount] = {
    {2.3f, 2.3f, 0.4f, -0.4f, -0.5f, 0.0f, 1.6f, 0.1f, 0.0f, -2.5f, -12.0f, -6.0f, -3.0f, 5.0f},
};

const float kMoveWeights[kStages][move_term::kCount] = {
    {5.2633f, 0.3778f, 0.5714f,  0.0921f,  0.1297f, 0.8707f,  -1.3606f, -0.4426f, 3.0081f,
     1.1057f, 1.1284f, 3.2596f,  -0.4869f, 1.1123f, -0.5968f, 0.2685f,  0.7388f,  -0.0502f,
     1.0246f, 0.1173f, -0.8598f, -4.0133f, 0.5097f, 0.8376f,  -1.0910f, -0.8779f, 0.0041f,
     0.7092f, 0.2535f, -0.4825f, -1.6196f, 3.4700f, 1.7775f,  -0.2930f, -0.9115f},
};

}  // namespace tacta::tactica
