package dev.orrery.snapshot.internal;

import com.google.inject.Inject;
import dev.orrery.managers.spi.state.ColumnValues;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.Component;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.spi.state.InstanceMapping;
import dev.orrery.world.spi.state.Restorer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Captures one world into images, and restores it from them. The caller has claimed the world. */
@WorldScoped
public final class Recorder implements Restorer, ColumnValues {
  /** What is known of one component class in this world. */
  private record Kind(Class<?> type, FieldCopier copier, boolean hooked) {}

  private final WorldParts parts;
  private final Types types;
  private final IdentityHashMap<Class<?>, Kind> kinds = new IdentityHashMap<>();
  private final Values values = new Values(this::current);
  private final Tape scratch = new Tape();
  private final List<Component> changed = new ArrayList<>();
  private @Nullable Kind lastKind;
  private @Nullable Image restoring;
  private @Nullable InstanceMapping instances;

  @Inject
  Recorder(WorldParts parts) {
    this.parts = parts;
    this.types = parts.types;
  }

  public void capture(Image image) {
    parts.core.capture(image.world);
    parts.managers.capture(image.managers, this);
    image.leftovers = parts.leftovers;
    Tape tape = image.fields;
    tape.rewind();
    List<Object> components = image.world.components.instances;
    for (int i = 0; i < components.size(); i++) {
      Object component = components.get(i);
      kindOf(component).copier.record(component, tape);
    }
    image.constants.clear();
    List<Holder> holders = parts.holders();
    for (int i = 0; i < holders.size(); i++) {
      Holder holder = holders.get(i);
      image.constants.add(
          holder.isConstant() ? Values.freeze(holder.type(), holder.instance(), null) : null);
      if (!holder.isConstant()) {
        types.copier(holder.instance().getClass()).record(holder.instance(), tape);
      }
    }
    tape.cut();
    freezeMessages(image.world.posts.messages);
    for (int i = 0; i < image.world.events.size(); i++) {
      freezeMessages(image.world.events.get(i).events());
    }
  }

  private void freezeMessages(List<Object> messages) {
    for (int i = 0; i < messages.size(); i++) {
      Object message = messages.get(i);
      PropertyType type = types.message(message);
      if (!Types.isValue(type)) {
        throw new IllegalStateException(
            ("Cannot capture the waiting message or event %s: it could change, or refers to"
                    + " objects, and cannot be copied. Make it a record.")
                .formatted(message.getClass().getName()));
      } else if (type.kind() != PropertyType.Kind.CLASS) {
        messages.set(i, Objects.requireNonNull(Values.freeze(type, message, null)));
      }
    }
  }

  public void restore(Image image) {
    checkConstants(image);
    restoring = image;
    try {
      parts.core.restore(image.world, this);
    } finally {
      restoring = null;
      instances = null;
      changed.clear();
    }
  }

  private void checkConstants(Image image) {
    for (int i = 0; i < image.constants.size(); i++) {
      Holder holder = parts.holders().get(i);
      if (holder.isConstant()
          && !values.same(holder.type(), image.constants.get(i), holder.instance())) {
        throw new IllegalStateException(
            ("Cannot restore the resource %s: what it holds has changed, and a record or other"
                    + " plain value cannot be written in place. Make it a class with fields, or"
                    + " declare it notCaptured(). Nothing was restored.")
                .formatted(holder.declared().getName()));
      }
    }
  }

  @Override
  public boolean close(InstanceMapping current) {
    instances = current;
    return parts.managers.close(image().managers);
  }

  @Override
  public void overwrite(InstanceMapping current) {
    Image image = image();
    parts.leftovers = image.leftovers;
    parts.managers.overwrite(image.managers, this);
    Tape tape = image.fields;
    tape.rewind();
    changed.clear();
    for (int entry = 0; entry < image.world.components.size(); entry++) {
      Object component = current.component(entry);
      Kind kind = kindOf(component);
      boolean differs = kind.hooked && !kind.copier.hasNextNumbers(component, tape, scratch);
      differs |= writeBack(kind.copier, component, tape);
      if (kind.hooked && differs) {
        changed.add((Component) component);
      }
    }
    List<Holder> holders = parts.holders();
    for (int i = 0; i < holders.size(); i++) {
      Object instance = holders.get(i).instance();
      if (!holders.get(i).isConstant()) {
        writeBack(types.copier(instance.getClass()), instance, tape);
      }
    }
  }

  /** A codec or a record's constructor may throw, and must not leave the world half written. */
  private boolean writeBack(FieldCopier copier, Object holder, Tape tape) {
    try {
      return copier.writeBack(holder, tape, values);
    } catch (RuntimeException thrown) {
      report(holder.getClass(), thrown);
      return true;
    }
  }

  @Override
  public boolean open(boolean withChanges) {
    boolean told = parts.managers.open(withChanges);
    for (int i = 0; withChanges && i < changed.size(); i++) {
      told = true;
      try {
        if (changed.get(i).isAlive()) {
          changed.get(i).markChanged();
        }
      } catch (RuntimeException thrown) {
        report(changed.get(i).getClass(), thrown);
      }
    }
    return told;
  }

  @Override
  public Object thaw(Object message) {
    PropertyType type = types.message(message);
    return type.kind() == PropertyType.Kind.CLASS
        ? message
        : Objects.requireNonNull(thaw(type, message));
  }

  @Override
  public void thaw(Class<?> record, int field, @Nullable Object[] column, int count) {
    PropertyType type = count == 0 ? null : types.data(record).partType(field);
    for (int row = 0;
        type != null && (type.holdsReferences() || !type.isImmutable()) && row < count;
        row++) {
      column[row] = thaw(type, column[row]);
    }
  }

  private @Nullable Object thaw(PropertyType type, @Nullable Object captured) {
    try {
      return values.thaw(type, captured);
    } catch (RuntimeException thrown) {
      report(type.javaType(), thrown);
      return captured;
    }
  }

  @Override
  public void freeze(Class<?> record, int field, @Nullable Object[] column, int count) {
    PropertyType type = count == 0 ? null : types.data(record).partType(field);
    for (int row = 0; type != null && !type.isImmutable() && row < count; row++) {
      column[row] = Values.freeze(type, column[row], null);
    }
  }

  @Override
  public boolean same(
      Class<?> record, int field, @Nullable Object captured, @Nullable Object live) {
    try {
      return values.same(types.data(record).partType(field), captured, live);
    } catch (RuntimeException thrown) {
      report(record, thrown);
      return false;
    }
  }

  private void report(Class<?> type, RuntimeException thrown) {
    parts.faults.report("restoring a " + type.getName(), 0, null, thrown);
  }

  private Kind kindOf(Object component) {
    Class<?> type = component.getClass();
    Kind kind = lastKind != null && lastKind.type == type ? lastKind : kinds.get(type);
    if (kind == null) {
      parts.checkConstructible(type);
      kind = new Kind(type, types.copier(type), parts.managers.hasHooks(type));
      kinds.put(type, kind);
    }
    lastKind = kind;
    return kind;
  }

  private Object current(Object captured) {
    return instances == null ? captured : instances.current(captured);
  }

  private Image image() {
    return Objects.requireNonNull(restoring);
  }
}
