package dev.orrery.managers.internal.hooks;

import com.google.inject.Inject;
import dev.orrery.managers.Hook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The hooks of one world, by type. The lists are filled while the world's modules are constructed.
 */
public final class HookLists {
  private final Map<Class<?>, List<?>> byType = new HashMap<>();

  @Inject
  HookLists() {}

  @SuppressWarnings("unchecked") // Each list is stored under its hooks' type.
  public <T> List<Hook<T>> of(Class<T> type) {
    return (List<Hook<T>>) byType.computeIfAbsent(type, unused -> new ArrayList<>());
  }
}
