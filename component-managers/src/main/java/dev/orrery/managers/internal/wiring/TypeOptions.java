package dev.orrery.managers.internal.wiring;

import com.google.inject.Binding;
import com.google.inject.ConfigurationException;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.TypeLiteral;
import com.google.inject.spi.Message;
import dev.orrery.managers.Hook;
import dev.orrery.managers.internal.query.ComponentTypes;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The groups, hooks and change tracking that an injector's modules bind for component types,
 * checked once.
 */
public final class TypeOptions {
  static final String DEFAULT_GROUP = "core";

  /** One option of one type. */
  public sealed interface Option {
    Class<?> type();
  }

  public record Grouped(Class<?> type, String group) implements Option {}

  public record Tracked(Class<?> type) implements Option {}

  public record Hooked<T>(Class<T> type, Class<? extends Hook<T>> hook) implements Option {}

  private final Map<Class<?>, String> groups = new HashMap<>();
  private final Set<Class<?>> tracked = new HashSet<>();
  private final Set<Class<?>> hooked = new HashSet<>();
  private final List<Hooked<?>> hooks = new ArrayList<>();

  @Inject
  TypeOptions(Injector injector, WorldFactory worlds) {
    List<Message> problems = new ArrayList<>();
    for (Binding<Option> binding : injector.findBindingsByType(TypeLiteral.get(Option.class))) {
      Option option = binding.getProvider().get();
      String problem =
          worlds.componentTypes().contains(option.type())
              ? add(option)
              : "A hook, group or change tracking is bound for a type with no manager. "
                  + ComponentTypes.noManager(option.type());
      if (problem != null) {
        problems.add(new Message(problem + " (" + binding.getSource() + ")"));
      }
    }
    if (!problems.isEmpty()) {
      throw new ConfigurationException(problems);
    }
    hooks.sort(Comparator.comparing(hook -> hook.hook().getName()));
  }

  private @Nullable String add(Option option) {
    if (option instanceof Grouped grouped) {
      String earlier = groups.putIfAbsent(option.type(), grouped.group());
      if (earlier != null && !earlier.equals(grouped.group())) {
        return "%s is put in the groups \"%s\" and \"%s\", but a type has one. Remove it from one."
            .formatted(option.type().getName(), earlier, grouped.group());
      }
    } else if (option instanceof Hooked<?> hook) {
      hooked.add(hook.type());
      if (!hooks.contains(hook)) {
        hooks.add(hook);
      }
    } else {
      tracked.add(option.type());
    }
    return null;
  }

  public String groupOf(Class<?> type) {
    return groups.getOrDefault(type, DEFAULT_GROUP);
  }

  public boolean tracksChanges(Class<?> type) {
    return tracked.contains(type);
  }

  public boolean hasHooks(Class<?> type) {
    return hooked.contains(type);
  }

  List<Hooked<?>> hooks() {
    return hooks;
  }
}
