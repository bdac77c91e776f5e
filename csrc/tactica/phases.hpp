// War with all its inline methods.
#pragma once

#include "tactica/combat.hpp"
#include "tactica/effects.hpp"
#include "tactica/flow.hpp"
#include "tactica/knowledge.hpp"
#include "tactica/movement.hpp"
#include "tactica/mustering.hpp"
#include "tactica/recruitment.hpp"
#include "tactica/rescue.hpp"
#include "tactica/resolution.hpp"
