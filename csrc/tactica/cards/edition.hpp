// How the rules differ between versions of the card set. A stored game carries its card set, and so
// goes on by the rules that it was made with. Nothing else looks at the version.
#pragma once

namespace tacta::tactica {

inline constexpr int kCardSetVersion = 3;

// Version 3 has the rules of version 2. Only its built-in set differs.
struct Edition {
  int version = kCardSetVersion;

  bool riders_pass_each_other = version >= 2;
  bool cancelled_ride_takes_action = version >= 2;
  bool short_draws = version >= 2;
  bool free_movement_rescue = version >= 2;
  bool ransom_after_last_battle = version >= 2;
  bool trained_guard_replaces_basic = version >= 2;
  bool boost_counts_after_attack = version >= 2;
  bool routed_dealt_face_down = version >= 2;
};

}  // namespace tacta::tactica
