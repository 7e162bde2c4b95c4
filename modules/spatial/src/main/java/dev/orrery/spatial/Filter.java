package dev.orrery.spatial;

import dev.orrery.world.Tag;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Which bounds a query accepts. Immutable. */
final class Filter {
  static final int ANY_CATEGORY = -1;
  static final Filter NONE = new Filter(ANY_CATEGORY, List.of(), List.of());

  final int categories;
  private final List<Tag> required;
  private final List<Tag> excluded;

  private Filter(int categories, List<Tag> required, List<Tag> excluded) {
    this.categories = categories;
    this.required = required;
    this.excluded = excluded;
  }

  Filter inCategories(int mask) {
    return new Filter(mask, required, excluded);
  }

  Filter with(Tag tag) {
    return new Filter(categories, plus(required, tag), excluded);
  }

  Filter without(Tag tag) {
    return new Filter(categories, required, plus(excluded, tag));
  }

  boolean acceptsCategories(int mask) {
    return categories == ANY_CATEGORY || (categories & mask) != 0;
  }

  boolean acceptsTagsOf(Bounds bounds) {
    for (int i = 0; i < required.size(); i++) {
      if (!bounds.owner().hasTag(required.get(i))) {
        return false;
      }
    }
    for (int i = 0; i < excluded.size(); i++) {
      if (bounds.owner().hasTag(excluded.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static List<Tag> plus(List<Tag> tags, Tag tag) {
    Objects.requireNonNull(tag, "A query's tag cannot be null.");
    return Stream.concat(tags.stream(), Stream.of(tag)).toList();
  }
}
