package dev.orrery.scene.internal.read;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Decoder;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.state.Unknown;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notes each reference as it is read, and checks them all once every object is known. One that
 * leads to a type that is not installed, or to something that an instance lacks, is kept for
 * saving, since that may come back.
 */
final class ReferenceChecks implements Decoder.References {
  /**
   * A field of a component.
   *
   * @param depth how many steps of the problems' path lead to its value
   */
  record Holder(int node, int position, String field, int depth) {}

  /** {@code item} is what a collection leaves out if the reference is empty. */
  private record Seen(
      Holder holder,
      List<Object> path,
      PropertyType type,
      Value value,
      Address address,
      @Nullable Value item) {}

  private final Template template;
  private final Types types;
  private final Problems problems;
  private final List<Seen> seen = new ArrayList<>();
  private Value droppable = Value.NULL;

  /** The field that is being read. */
  Holder holder = new Holder(Template.NONE, 0, "", 0);

  ReferenceChecks(Template template, Types types, Problems problems) {
    this.template = template;
    this.types = types;
    this.problems = problems;
  }

  @Override
  public void beforeDroppable(Value item) {
    droppable = item;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // An equal value may stand elsewhere in the file.
  public @Nullable Object decode(PropertyType type, Value reference) {
    Address address = Address.parse(reference);
    if (!address.component.isEmpty()) {
      if (type.kind() != PropertyType.Kind.COMPONENT) {
        throw new IllegalArgumentException(
            reference.brief()
                + " names a component, but the field holds an object. Leave out the colon and"
                + " type.");
      }
      types.components.find(Address.typeOf(address.component));
    }
    template.reserve(address);
    boolean drops =
        droppable == reference || (droppable.size() == 2 && droppable.get(0) == reference);
    seen.add(
        new Seen(
            holder, problems.stepsFrom(0), type, reference, address, drops ? droppable : null));
    return null;
  }

  void run() {
    for (Seen reference : seen) {
      Address address = reference.address();
      int start = template.startOf(address);
      boolean missingPrefab = template.isPlaceholderAt(start);
      String message = findProblem(reference);
      if (message.isEmpty()) {
        continue;
      }
      if ((start != Template.NONE && template.instances.get(start) != null)
          || (!address.component.isEmpty()
              && types.components.find(Address.typeOf(address.component)) == null)) {
        keep(reference);
      }
      if (!missingPrefab) {
        problems.inObject(() -> template.label(reference.holder().node()));
        reference.path().forEach(problems::enter);
        problems.warn(reference.value(), message + " The reference is empty.", "");
      }
    }
  }

  private void keep(Seen reference) {
    Holder field = reference.holder();
    List<Object> path = new ArrayList<>(List.of(field.field()));
    path.addAll(reference.path().subList(field.depth(), reference.path().size()));
    Value item = reference.item();
    // A map's item is a pair, and the path leads one step further, to its key.
    Unknown kept =
        item == null
            ? Unknown.emptyAt(path, reference.value())
            : Unknown.itemAt(path.subList(0, path.size() - (item.size() == 2 ? 1 : 0)), item);
    template.keptFor(field.node()).addFields(field.position(), List.of(kept));
  }

  private String findProblem(Seen reference) {
    if (reference.address().ids.length == 0) {
      return "This pointed outside the objects that were saved.";
    }
    int index = template.indexOf(reference.address());
    if (index == Template.NONE) {
      return "The file has no object " + reference.value().brief() + ".";
    }
    if (reference.type().kind() == PropertyType.Kind.COMPONENT
        && template.componentPosition(index, types, reference.address(), reference.type()) < 0) {
      List<String> others = template.node(index).namesOf(reference.type().javaType());
      return reference.value().brief()
          + " does not lead to a "
          + reference.type()
          + (others.isEmpty() ? "." : ". The object has " + String.join(" and ", others) + ".");
    }
    return "";
  }
}
