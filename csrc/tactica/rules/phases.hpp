// War and WarView with all their inline methods.
#pragma once

#include "tactica/rules/phases/combat.hpp"
#include "tactica/rules/phases/flow.hpp"
#include "tactica/rules/phases/movement.hpp"
#include "tactica/rules/phases/mustering.hpp"
#include "tactica/rules/phases/recruitment.hpp"
#include "tactica/rules/phases/rescue.hpp"
#include "tactica/rules/phases/resolution.hpp"
#include "tactica/rules/phases/tactics.hpp"
#include "tactica/rules/secrets/knowledge.hpp"
