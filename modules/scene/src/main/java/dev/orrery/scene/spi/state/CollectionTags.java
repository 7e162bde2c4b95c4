package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Comparators;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.HashTables;
import dev.orrery.scene.spi.value.Instances;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a file must say about a collection besides its items, and refuses one that could not
 * come back.
 */
public final class CollectionTags {
  /** Has no names for the game's comparators, and constructs no component. */
  public static CollectionTags basic() {
    return new CollectionTags(Comparators.BUILT_IN, new Initializers(Instances::create));
  }

  private final Comparators comparators;
  private final Initializers initializers;

  public CollectionTags(Comparators comparators, Initializers initializers) {
    this.comparators = comparators;
    this.initializers = initializers;
  }

  /**
   * For a saved game, which brings every collection back as it was. The tags are empty if the usual
   * kind will do.
   */
  Fields exact(PropertyType type, Object collection, CollectionKind kind, @Nullable Place place) {
    int size =
        collection instanceof Map<?, ?> map ? map.size() : ((Collection<?>) collection).size();
    int tableSize =
        kind.storage == CollectionKind.Storage.HASH_TABLE ? HashTables.sizeOf(collection) : 0;
    boolean usualTable = tableSize == 0 || tableSize == HashTables.usualSize(size);

    Comparator<?> comparator = Containers.comparator(collection);
    boolean implied = kind == CollectionKind.defaultFor(type.javaType()) && comparator == null;
    if (place != null && place.isFinal()) {
      implied = kind.isMutable() && Initializers.isFixed(place.property(), place.holder());
    }
    Fields tags = new Fields();
    if (!implied || !usualTable) {
      tags.put(Tags.COLLECTION, kind.fileName);
      if (kind == CollectionKind.OTHER) {
        checkInitialClass(collection, place);
      } else if (kind.isSorted() && comparator != null) {
        tags.put(Tags.COMPARATOR, nameOf(comparator, collection, place));
      } else if (!usualTable) {
        tags.put(Tags.TABLE_SIZE, tableSize);
      }
    }
    return tags;
  }

  /** For a scene, which says only what decides the order, and only where no initializer does. */
  Fields forScene(
      PropertyType type,
      Object collection,
      CollectionKind kind,
      @Nullable Place place,
      Problems problems) {
    Fields tags = new Fields();
    Comparator<?> comparator = Containers.comparator(collection);
    boolean isDefault = kind == CollectionKind.defaultFor(type.javaType()) && comparator == null;
    if (isDefault
        || !(kind.isSorted() || kind == CollectionKind.ACCESS_ORDER_MAP)
        || (place != null && initializers.gives(place.property(), place.holder(), collection))) {
      return tags;
    }
    if (place != null && initializers.givesMutable(place.property(), place.holder())) {
      problems.warn(
          Value.NULL,
          "This "
              + kind.fileName
              + " will load with the class and order that the field's initializer gives. Give it those there.",
          "");
      return tags;
    }
    tags.put(Tags.COLLECTION, kind.fileName);
    return comparator == null
        ? tags
        : tags.put(Tags.COMPARATOR, nameOf(comparator, collection, null));
  }

  /**
   * Returns the comparator's name in files.
   *
   * @throws IllegalArgumentException if it has none, and the field's initializer does not give it
   */
  public String nameOf(Comparator<?> comparator, Object collection, @Nullable Place place) {
    String name = comparators.nameOf(comparator);
    if (name == null
        && (place == null || !initializers.gives(place.property(), place.holder(), collection))) {
      throw new IllegalArgumentException(
          "A load could not give this %s its comparator. Create the collection in its field's initializer, or name the comparator with SceneBinder.comparator."
              .formatted(collection.getClass().getSimpleName()));
    }
    return name == null ? Tags.INITIAL : name;
  }

  /**
   * Throws {@link IllegalArgumentException} unless the field's initializer gives a collection of
   * this unknown class.
   */
  public void checkInitialClass(Object collection, @Nullable Place place) {
    if (place == null || !initializers.gives(place.property(), place.holder(), collection)) {
      throw new IllegalArgumentException(
          "A load could not create a %s. Create it in its field's initializer, copy it into one of the JDK's collections, or mark the field transient if it is a view."
              .formatted(collection.getClass().getName()));
    }
  }

  /**
   * Returns the comparator that {@link #nameOf} named, given what the field holds before the load.
   */
  public static Comparator<?> comparatorNamed(
      String name, Comparators comparators, @Nullable Object initial) {
    Comparator<?> comparator =
        name.equals(Tags.INITIAL) ? Containers.comparator(initial) : comparators.require(name);
    if (comparator == null) {
      throw new IllegalArgumentException(
          "This collection was saved with the comparator of its field's initializer, which now gives none. Put it back.");
    }
    return comparator;
  }
}
