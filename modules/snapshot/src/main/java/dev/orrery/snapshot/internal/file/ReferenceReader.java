package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.state.Decoder;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.ObjectsImage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ReferenceWriter} writes, and makes one stand-in for each thing referred to. */
final class ReferenceReader implements Decoder.References {
  private static final Pattern REFERENCE =
      Pattern.compile("#(\\d{1,10})[vV](\\d{1,10})(!)?(?:/(.+?)(?:/(\\d{1,9}))?(!)?)?");

  private record OfOwner(long owner, Class<?> type) {}

  private final LoadContext context;

  // Sorted, as the image wants its instances: an id's low half is its index.
  private final TreeMap<Integer, GameObject> living = new TreeMap<>();
  private final Map<Long, GameObject> destroyed = new HashMap<>();
  private final Map<OfOwner, List<Object>> components = new HashMap<>();
  private final Map<String, Object> destroyedComponents = new HashMap<>();
  private final List<Unknown> unresolved = new ArrayList<>();

  ReferenceReader(LoadContext context) {
    this.context = context;
  }

  /** Reads an id, which need not be in use. */
  static long id(Value text) {
    Matcher parts = parse(text);
    if (parts.group(3) != null || parts.group(4) != null) {
      throw new Item.Wrong(
          text, "Expected an object's id, such as \"#3v1\", but found " + text.brief() + ".");
    }
    return id(parts, text);
  }

  /** The id of the object that a reference names, or whose component it names. */
  static long ownerOf(Value reference) {
    return id(parse(reference), reference);
  }

  /** Reads the id of an object that the file has. */
  long usedId(Value text) {
    return checkUsed(id(text), text);
  }

  long checkUsed(long id, Value at) {
    if (!context.image.world.objects.exists(id)) {
      throw new Item.Wrong(
          at, "There is no object " + Ids.format(id) + " among the file's \"generations\".");
    }
    return id;
  }

  GameObject object(long id) {
    return living.computeIfAbsent(
        Ids.index(id), index -> (GameObject) context.parts.core.standInObject(id));
  }

  /** The living objects that have been asked for, by index. */
  Collection<GameObject> objects() {
    return living.values();
  }

  void addComponent(long owner, Object component) {
    object(owner);
    components
        .computeIfAbsent(new OfOwner(owner, UserClass.of(component)), unused -> new ArrayList<>(1))
        .add(component);
  }

  @Override
  public @Nullable Object decode(PropertyType type, Value reference) {
    if (type.kind() == PropertyType.Kind.OBJECT_ID) {
      return reference.asText().contains("#") ? id(reference) : reference.asLong();
    }
    Object target = resolve(reference, true);
    if (target == null) {
      unresolved.add(Unknown.emptyAt(context.problems.stepsFrom(0), reference));
    } else if (!type.javaType().isInstance(target)) {
      throw new Item.Wrong(
          reference, reference.brief() + " is not a " + type + ", which the field needs.");
    }
    return target;
  }

  /** Adds the references to unknown types since the last call, with paths from the depth on. */
  List<Unknown> addUnresolved(List<Unknown> fields, int depth) {
    if (unresolved.isEmpty()) {
      return fields;
    }
    List<Unknown> all = new ArrayList<>(fields);
    for (Unknown each : unresolved) {
      List<Object> path = each.path();
      if (path.size() > depth) {
        all.add(Unknown.emptyAt(path.subList(depth, path.size()), each.value()));
      }
    }
    unresolved.clear();
    return all;
  }

  /** The object or component, or null if its type is one that this program lacks. */
  @Nullable Object resolve(Value reference, boolean mayBeDestroyed) {
    Matcher parts = parse(reference);
    long id = id(parts, reference);
    boolean ownerDestroyed = parts.group(3) != null;
    if (mayBeDestroyed && !ownerDestroyed && hasDied(id)) {
      warnOfStale(reference);
      ownerDestroyed = true;
    }
    boolean isDestroyed = ownerDestroyed || parts.group(6) != null;
    if (isDestroyed && !mayBeDestroyed) {
      throw new Item.Wrong(
          reference, reference.brief() + " is destroyed, but a living one is needed here.");
    }
    GameObject owner =
        ownerDestroyed
            ? destroyed.computeIfAbsent(
                id, unused -> (GameObject) context.parts.core.standInObject(id))
            : object(checkUsed(id, reference));
    if (parts.group(4) == null) {
      return owner;
    }
    Class<?> type = context.component(parts.group(4), reference, false);
    if (type == null) {
      return null;
    } else if (isDestroyed) {
      return destroyedComponent(parts.group(), type, owner);
    }
    int ordinal = parts.group(5) == null ? 1 : Integer.parseInt(parts.group(5));
    List<Object> ofType = components.getOrDefault(new OfOwner(id, type), List.of());
    if (ordinal >= 1 && ordinal <= ofType.size()) {
      return ofType.get(ordinal - 1);
    }
    if (!mayBeDestroyed) {
      throw new Item.Wrong(reference, "The file has no component " + reference.brief() + ".");
    }
    warnOfStale(reference);
    return destroyedComponent(parts.group(), type, owner);
  }

  private Object destroyedComponent(String reference, Class<?> type, GameObject owner) {
    return destroyedComponents.computeIfAbsent(
        reference, unused -> context.parts.core.destroyedComponent(type, owner));
  }

  private boolean hasDied(long id) {
    ObjectsImage objects = context.image.world.objects;
    return !objects.exists(id)
        && Ids.index(id) < objects.extent
        && Ids.generation(id) > 0
        && Ids.generation(id) <= Math.abs(objects.generations[Ids.index(id)]);
  }

  /**
   * Only a warning: a program that kept this reference as unknown data could not add the "!" when
   * its target was destroyed.
   */
  private void warnOfStale(Value reference) {
    context.problems.warn(
        reference, reference.brief() + " is no longer in the game, and loads as destroyed.", "");
  }

  private static Matcher parse(Value text) {
    Matcher parts = REFERENCE.matcher(Item.as(text, Value::asText).strip());
    if (!parts.matches()) {
      throw new Item.Wrong(
          text,
          "Expected a reference, such as \"#3v1\" or \"#3v1/Door\", but found "
              + text.brief()
              + ".");
    }
    return parts;
  }

  private static long id(Matcher parts, Value text) {
    long index = Long.parseLong(parts.group(1));
    long generation = Long.parseLong(parts.group(2));
    if (index > Integer.MAX_VALUE || generation > Integer.MAX_VALUE) {
      throw new Item.Wrong(text, text.brief() + " is too large to be an id.");
    }
    return Ids.of((int) index, (int) generation);
  }
}
