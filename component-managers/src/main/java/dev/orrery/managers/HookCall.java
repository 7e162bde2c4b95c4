package dev.orrery.managers;

/** One of a {@link Hook}'s three methods. */
enum HookCall {
  ADD("onAdd"),
  CHANGE("onChange"),
  REMOVE("onRemove");

  private final String method;

  HookCall(String method) {
    this.method = method;
  }

  <T> void make(Hook<T> hook, long id, T component) {
    switch (this) {
      case ADD -> hook.onAdd(id, component);
      case CHANGE -> hook.onChange(id, component);
      case REMOVE -> hook.onRemove(id, component);
    }
  }

  String describe(Hook<?> hook) {
    return "hook " + hook.getClass().getName() + "." + method;
  }
}
