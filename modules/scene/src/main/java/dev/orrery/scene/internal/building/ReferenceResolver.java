package dev.orrery.scene.internal.building;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Decoder;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decodes fields that hold references, once the objects exist. A world has one. */
public final class ReferenceResolver {
  /** The live counterparts of a template's nodes. */
  public static final class LiveObjects {
    public final @Nullable GameObject[] objects;

    /** By node, then by position in the node. */
    public final @Nullable Component[] @Nullable [] components;

    public LiveObjects(int size) {
      objects = new GameObject[size];
      components = new Component[size][];
    }
  }

  private record Context(Template scope, int base, LiveObjects live) {}

  private final Types types;
  private @Nullable Context context;
  private Problems problems = new Problems("");

  // Kept between calls for its tables of field names.
  private Decoder decoder;

  ReferenceResolver(Types types) {
    this.types = types;
    this.decoder = new Decoder(this::resolve, problems, types.comparators);
  }

  /** Decodes a slot of the given node. What a constructor or codec refuses is thrown. */
  public @Nullable Object decode(
      PropertyType type, ComponentDefinition.Deferred slot, int node, LiveObjects live) {
    context = new Context(slot.scope(), node - slot.owner(), live);
    try {
      Object value = decoder.decode(type, slot.value());
      decoder.takeUnknown(0);
      problems.throwIfErrors();
      return value;
    } catch (SceneException e) {
      problems = new Problems("");
      decoder = new Decoder(this::resolve, problems, types.comparators);
      throw new IllegalArgumentException(
          e.problems().stream()
              .filter(problem -> problem.severity() == Problem.Severity.ERROR)
              .map(Problem::message)
              .collect(Collectors.joining(" ")),
          e);
    } finally {
      context = null;
    }
  }

  private @Nullable Object resolve(PropertyType type, Value reference) {
    Context at = Objects.requireNonNull(context);
    Address address = Address.parse(reference);
    int index = at.scope().indexOf(address);
    GameObject object = index == Template.NONE ? null : at.live().objects[at.base() + index];
    if (object == null || type.kind() == PropertyType.Kind.OBJECT) {
      return object;
    }
    if (type.kind() == PropertyType.Kind.OBJECT_ID) {
      return object.id();
    }
    int position = at.scope().componentPosition(index, types, address, type);
    @Nullable Component[] components = at.live().components[at.base() + index];
    return position < 0 || components == null ? null : components[position];
  }
}
