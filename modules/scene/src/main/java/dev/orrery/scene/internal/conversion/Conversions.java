package dev.orrery.scene.internal.conversion;

import com.google.inject.Inject;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Everything that was given to a {@code SceneBinder}. Guice binds no set until it has a member. */
public final class Conversions {
  @Inject(optional = true)
  private Set<Codec<?, ?>> codecs = Set.of();

  @Inject(optional = true)
  private Set<Migration> migrations = Set.of();

  @Inject(optional = true)
  private Set<NamedComparator> comparators = Set.of();

  @Inject(optional = true)
  private Set<Subtype> subtypes = Set.of();

  @Inject(optional = true)
  private Set<FormerName> formerNames = Set.of();

  @Inject
  Conversions() {}

  public Set<Codec<?, ?>> codecs() {
    return codecs;
  }

  public List<String> formerNames(Class<?> type) {
    return formerNames.stream().filter(each -> each.type() == type).map(FormerName::name).toList();
  }

  public Set<Migration> migrations() {
    return migrations;
  }

  /** Throws {@link IllegalArgumentException} if two have one name. */
  public Map<String, Comparator<?>> comparators() {
    Map<String, Comparator<?>> byName = new HashMap<>();
    for (NamedComparator each : comparators) {
      if (byName.put(each.name(), each.comparator()) != null) {
        throw new IllegalArgumentException(
            "Two comparators are named \"" + each.name() + "\". Give each its own name.");
      }
    }
    return byName;
  }

  /** Returns them by name, so that their order is the same in every run. */
  public List<Class<?>> subtypes() {
    return subtypes.stream()
        .<Class<?>>map(Subtype::type)
        .sorted(Comparator.comparing(Class::getName))
        .toList();
  }
}
