package dev.orrery.scene.spi.state;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Spelling;
import dev.orrery.world.FormerNames;
import dev.orrery.world.SavedAs;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The names by which files know a set of registered classes. No name leads to any other class.
 *
 * <p>A class goes by its {@link SavedAs}, or else its simple name, or, if that is shared, its full
 * name. {@link FormerNames} and the full name are read too.
 */
public final class TypeNames {
  private final Map<Class<?>, String> names = new HashMap<>();
  private final Map<String, List<Class<?>>> shared = new HashMap<>();
  private final Spelling<Class<?>> spelling;

  /** Throws {@link IllegalArgumentException} if two classes ask for one name. */
  public TypeNames(Collection<? extends Class<?>> registered) {
    this(registered, type -> List.of());
  }

  /** Also reads the former names that a function gives each class. */
  public TypeNames(
      Collection<? extends Class<?>> registered, Function<Class<?>, List<String>> formerNames) {
    List<Class<?>> types =
        registered.stream()
            .distinct()
            .sorted(Comparator.comparing(Class::getName))
            .collect(Collectors.toList());
    Map<String, Class<?>> byName = new HashMap<>();
    for (Class<?> type : types) {
      SavedAs savedAs = type.getAnnotation(SavedAs.class);
      if (savedAs != null) {
        claim(byName, savedAs.value(), type);
        names.put(type, savedAs.value());
      }
      formerNames.apply(type).forEach(name -> claim(byName, name, type));
      FormerNames former = type.getAnnotation(FormerNames.class);
      for (String name : former == null ? new String[0] : former.value()) {
        claim(byName, name, type);
      }
    }
    types.stream()
        .filter(type -> !names.containsKey(type))
        .collect(Collectors.groupingBy(Class::getSimpleName, TreeMap::new, Collectors.toList()))
        .forEach(
            (simple, group) -> {
              if (group.size() == 1
                  && !simple.isEmpty()
                  && byName.putIfAbsent(simple, group.get(0)) == null) {
                names.put(group.get(0), simple);
              } else {
                shared.put(simple, group);
              }
            });
    for (Class<?> type : types) {
      byName.putIfAbsent(type.getName(), type);
      names.putIfAbsent(type, type.getName());
    }
    spelling = new Spelling<>(byName);
  }

  /** Returns the names of the classes that a value of a variant or plain type can have. */
  static TypeNames ofVariants(PropertyType type) {
    List<PropertyType> variants = type.variants().isEmpty() ? List.of(type) : type.variants();
    return new TypeNames(variants.stream().map(PropertyType::javaType).toList());
  }

  private static void claim(Map<String, Class<?>> byName, String name, Class<?> type) {
    if (name.isBlank() || name.contains("#")) {
      throw new IllegalArgumentException(
          type.getName()
              + " asks to be saved as \""
              + name
              + "\". Choose a name that is not blank and has no #.");
    }
    Class<?> other = byName.put(name, type);
    if (other != null && other != type) {
      throw new IllegalArgumentException(
          "%s and %s are both saved as \"%s\". Give one another @SavedAs or @FormerNames."
              .formatted(other.getName(), type.getName(), name));
    }
  }

  /** Returns the name to write, or null if the class is not registered. */
  public @Nullable String nameOf(Class<?> type) {
    return names.get(type);
  }

  /** Returns the class or null, and throws {@link IllegalArgumentException} if it is ambiguous. */
  public @Nullable Class<?> find(String name) {
    Class<?> found = spelling.find(name);
    List<Class<?>> candidates = found == null ? shared.get(name) : null;
    if (candidates != null) {
      throw new IllegalArgumentException(
          "\"%s\" could be any of %s. Write the full name, or give the class that is meant @SavedAs(\"%s\")."
              .formatted(name, candidates.stream().map(Class::getName).toList(), name));
    }
    return found;
  }

  /** Returns the nearest name, or "" if none is near. */
  public String suggest(String name) {
    return spelling.suggest(name);
  }
}
