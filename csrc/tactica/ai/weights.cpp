// Written by tools/fit_search.py tactica --games 1300 --iterations 15 --seed 5000
#include "tactica/ai/weights.hpp"

namespace tacta::tactica {

const float kSeatWeights[kStages][seat_term::kCount] = {
    {1.3818f, 1.5025f, 0.0322f, -0.4246f, -0.4600f, -0.0987f, 0.9068f, 0.7383f, -0.0410f, -2.1552f,
     -12.0042f, -6.0001f, -0.3521f, 4.9879f},
};

const float kMoveWeights[kStages][move_term::kCount] = {
    {5.1862f, 0.3113f, 0.4093f,  0.2138f,  0.0620f, 0.5787f,  -1.1710f, -0.3570f, 2.9135f,
     1.2787f, 0.8179f, 3.3002f,  -0.2633f, 1.0109f, -0.3674f, 0.2008f,  0.4977f,  -0.1476f,
     1.1391f, 0.3302f, -0.9958f, -3.9996f, 0.0639f, 0.7643f,  -0.9587f, -0.7689f, -0.0444f,
     0.4081f, 0.2228f, -0.3028f, -1.2634f, 3.0190f, 2.1750f,  -0.2308f, -0.9915f},
};

}  // namespace tacta::tactica
