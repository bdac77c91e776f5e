// At shutdown, Python ends a daemon thread that asks for the GIL, as any Python code beneath our
// frames may. On ELF systems that unwinds the stack, which would run destructors without the GIL
// and abort in a catch block or a noexcept function. The unwinder asks the C++ personality routine
// about every such frame first, so the linker sends this module's questions here, where the thread
// sleeps until the process ends, as it does in Python 3.14 itself.
#ifdef __ELF__
#include <unistd.h>
#include <unwind.h>

extern "C" {

#if defined(__arm__) && !defined(__ARM_DWARF_EH__)
_Unwind_Reason_Code __real___gxx_personality_v0(_Unwind_State, void*, void*);

_Unwind_Reason_Code __wrap___gxx_personality_v0(_Unwind_State state, void* thrown, void* frame) {
  while (state & _US_FORCE_UNWIND) pause();
  return __real___gxx_personality_v0(state, thrown, frame);
}
#else
_Unwind_Reason_Code __real___gxx_personality_v0(int, _Unwind_Action, _Unwind_Exception_Class, void*,
                                                void*);

_Unwind_Reason_Code __wrap___gxx_personality_v0(int version, _Unwind_Action actions,
                                                _Unwind_Exception_Class kind, void* thrown,
                                                void* frame) {
  while (actions & _UA_FORCE_UNWIND) pause();
  return __real___gxx_personality_v0(version, actions, kind, thrown, frame);
}
#endif
}
#endif
