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

/** Notes each reference as it is read, and checks them all once every object is known. */
final class ReferenceChecks implements Decoder.References {
  private record Seen(
      int owner, List<Object> path, PropertyType type, Value value, Address address) {}

  private final Template template;
  private final Types types;
  private final Problems problems;
  private final List<Seen> seen = new ArrayList<>();

  /** The node whose fields are being read. */
  int owner;

  ReferenceChecks(Template template, Types types, Problems problems) {
    this.template = template;
    this.types = types;
    this.problems = problems;
  }

  @Override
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
    seen.add(new Seen(owner, problems.stepsFrom(0), type, reference, address));
    return null;
  }

  /** How many references have been read so far. */
  int count() {
    return seen.size();
  }

  /** Returns the references after the first {@code skipped} that name a type not installed. */
  List<Unknown> toUninstalled(int skipped, int depth) {
    List<Unknown> kept = new ArrayList<>();
    for (int i = skipped; i < seen.size(); i++) {
      Seen reference = seen.get(i);
      String component = reference.address().component;
      if (!component.isEmpty() && types.components.find(Address.typeOf(component)) == null) {
        List<Object> path = reference.path();
        kept.add(Unknown.emptyAt(path.subList(depth, path.size()), reference.value()));
      }
    }
    return kept;
  }

  void run() {
    for (Seen reference : seen) {
      String complaint = complaint(reference);
      if (!complaint.isEmpty()) {
        problems.inObject(() -> template.label(reference.owner()));
        reference.path().forEach(problems::enter);
        problems.warn(reference.value(), complaint + " The reference is empty.", "");
      }
    }
  }

  private String complaint(Seen reference) {
    if (reference.address().ids.length == 0) {
      return "This pointed outside the objects that were saved.";
    }
    int index = template.indexOf(reference.address());
    if (index == Template.NONE) {
      return "The file has no object " + reference.value().brief() + ".";
    }
    if (reference.type().kind() == PropertyType.Kind.COMPONENT
        && template.node(index).positionOf(types, reference.address(), reference.type()) < 0) {
      return reference.value().brief() + " does not lead to a " + reference.type() + ".";
    }
    return "";
  }
}
