package dev.orrery.scene.property;

import com.google.inject.Inject;
import com.google.inject.Provider;
import com.google.inject.Singleton;
import dev.orrery.scene.internal.conversion.Codec;
import dev.orrery.scene.internal.conversion.Conversions;
import dev.orrery.scene.internal.conversion.Migration;
import dev.orrery.world.Component;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import dev.orrery.world.spi.UserClass;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Lists the saved fields of a class, with their types. Inject it to write a tool that works on any
 * component, as scenes, snapshots and the editor do.
 *
 * <pre>{@code
 * for (Property property : model.typeOf(component.getClass()).properties()) {
 *   System.out.println(property.name() + " = " + property.get(component));
 * }
 * }</pre>
 *
 * <p>Every field is saved unless it is static, transient or injected. A field counts as injected if
 * it is marked {@code @Inject}, or if it is assigned an injected parameter and is final or not a
 * value such as a number or a list. Of a module or another world-scoped helper, only the fields
 * that are marked {@code @Captured} are saved. The model is safe for use by several threads.
 */
@Singleton
public final class PropertyModel {
  private static final List<Codec<?, ?>> BUILT_IN =
      List.of(
          new Codec<>(UUID.class, String.class, UUID::toString, UUID::fromString),
          new Codec<>(Duration.class, String.class, Duration::toString, Duration::parse),
          new Codec<>(Instant.class, String.class, Instant::toString, Instant::parse));

  private final Map<Class<?>, Codec<?, ?>> codecs = new HashMap<>();
  private final Map<Class<?>, List<Migration>> migrations = new HashMap<>();
  private final Map<Class<?>, PropertyType> types = new ConcurrentHashMap<>();

  private final List<Class<?>> subtypes;
  private final Provider<WorldFactory> worlds;

  @Inject
  PropertyModel(Conversions bound, Provider<WorldFactory> worlds) {
    this.subtypes = bound.subtypes();
    this.worlds = worlds;
    for (Codec<?, ?> codec : bound.codecs()) {
      if (codecs.put(codec.type(), codec) != null) {
        throw new IllegalArgumentException(
            codec.type().getName() + " has two codecs, but a type can have one. Remove the other.");
      }
      if (codec.type() == codec.standIn()) {
        throw new IllegalArgumentException(
            "The codec for "
                + codec.type().getName()
                + " stands it in for itself. Choose a savable type.");
      }
    }
    BUILT_IN.forEach(codec -> codecs.putIfAbsent(codec.type(), codec));
    bound.migrations().stream().sorted(Comparator.comparingInt(Migration::from)).forEach(this::add);
    migrations.replaceAll((type, steps) -> List.copyOf(steps));
  }

  private void add(Migration migration) {
    List<Migration> steps = migrations.computeIfAbsent(migration.type(), type -> new ArrayList<>());
    if (migration.from() != steps.size() + 1) {
      throw new IllegalArgumentException(
          "%s has a migration from version %s where one from version %s is due. Add exactly one for each version, from 1 up."
              .formatted(migration.type().getName(), migration.from(), steps.size() + 1));
    }
    steps.add(migration);
  }

  static boolean isBuiltIn(Class<?> type) {
    return BUILT_IN.stream().anyMatch(codec -> codec.type() == type);
  }

  /**
   * Describes a class. A component, a resource or a plain class is of kind {@code CLASS}, and has
   * {@link PropertyType#properties}.
   *
   * @throws dev.orrery.scene.file.SceneException naming every field that cannot be saved
   */
  public PropertyType typeOf(Class<?> type) {
    PropertyType known = types.get(type);
    return known != null
        ? known
        : types.computeIfAbsent(
            UserClass.behind(type),
            t -> new Analyzer(codecs, migrations, subtypes).analyze(t, isHelper(t)));
  }

  /**
   * Most fields of a module or helper are not state, so only those marked {@code @Captured} count.
   */
  private boolean isHelper(Class<?> type) {
    return WorldModule.class.isAssignableFrom(type)
        || (!Component.class.isAssignableFrom(type)
            && !type.isRecord()
            && !SavedFields.marked(type).isEmpty()
            && worlds.get().resourceTypes().stream()
                .noneMatch(resource -> resource.isAssignableFrom(type)));
  }
}
