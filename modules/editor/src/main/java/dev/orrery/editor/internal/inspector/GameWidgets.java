package dev.orrery.editor.internal.inspector;

import com.google.common.primitives.Primitives;
import com.google.inject.Binding;
import com.google.inject.Key;
import com.google.inject.Provider;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.editor.widget.FieldValue;
import dev.orrery.editor.widget.FieldWidget;
import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Puts the widgets that a game has bound into rows. */
final class GameWidgets {
  private static final Key<Map<Class<?>, Provider<FieldWidget<?>>>> BOUND = new Key<>() {};

  private final Context context;
  private final Form form;
  private final Map<Class<?>, Provider<FieldWidget<?>>> widgets;

  GameWidgets(Context context, Form form) {
    this.context = context;
    this.form = form;
    Binding<Map<Class<?>, Provider<FieldWidget<?>>>> bound =
        context.port.injector().getExistingBinding(BOUND);
    widgets = bound == null ? Map.of() : bound.getProvider().get();
  }

  /** Returns false if the slot's type has no widget, or one that fails. */
  boolean add(Row row, Slot slot) {
    Provider<FieldWidget<?>> widget = widgets.get(Primitives.wrap(slot.type().javaType()));
    if (widget == null) {
      return false;
    }
    try {
      row.put(create(widget.get(), row, slot));
      return true;
    } catch (RuntimeException | LinkageError failure) {
      row.complain("The widget for " + slot.type() + " failed: " + Widgets.messageOf(failure));
      return false;
    }
  }

  private <T> JComponent create(FieldWidget<T> widget, Row row, Slot slot) {
    BoundValue<T> value = new BoundValue<>(row, slot);
    JComponent control = Objects.requireNonNull(widget.create(value), "it returned null");
    if (control.getName() == null) {
      control.setName(slot.path());
    }
    new MouseGroup(context.document.history(), "Set " + slot.path()).attachTo(control);
    form.follow(value::refresh);
    return control;
  }

  private static final class BoundValue<T> implements FieldValue<T> {
    private final Row row;
    private final Slot slot;
    private final List<Consumer<@Nullable T>> listeners = new ArrayList<>();
    private @Nullable Object shown;
    private boolean shownMixed;
    private boolean notifying;

    BoundValue(Row row, Slot slot) {
      this.row = row;
      this.slot = slot;
      shown = get();
      shownMixed = isMixed();
    }

    @Override
    public @Nullable T get() {
      return copy(slot.cells().first());
    }

    @Override
    public boolean isMixed() {
      Object first = slot.cells().first();
      return !slot.cells().values().allMatch(each -> Values.same(slot.type(), first, each));
    }

    @Override
    public void set(@Nullable T value) {
      update(old -> value);
    }

    @Override
    public void update(UnaryOperator<@Nullable T> change) {
      if (notifying || slot.style().readOnly()) {
        return;
      }
      UnaryOperator<@Nullable Object> onCopy =
          old -> {
            T next = change.apply(copy(old));
            return Values.same(slot.type(), old, next) ? old : copy(next);
          };
      if (!row.attempt(() -> slot.cells().update(onCopy))) {
        // The control shows what was refused.
        EventQueue.invokeLater(() -> listeners.forEach(this::notifyOne));
      }
    }

    @Override
    public void onChange(Consumer<@Nullable T> listener) {
      listeners.add(listener);
      notifyOne(listener);
    }

    void refresh() {
      boolean mixed = isMixed();
      if (mixed != shownMixed || !Values.same(slot.type(), shown, slot.cells().first())) {
        shown = get();
        shownMixed = mixed;
        listeners.forEach(this::notifyOne);
      }
    }

    private void notifyOne(Consumer<@Nullable T> listener) {
      notifying = true;
      try {
        listener.accept(get());
      } catch (RuntimeException failure) {
        row.complain("The widget for " + slot.type() + " failed: " + Widgets.messageOf(failure));
      } finally {
        notifying = false;
      }
    }

    @SuppressWarnings("unchecked") // The widget is bound for the slot's type.
    private @Nullable T copy(@Nullable Object value) {
      return (T) Values.copy(slot.type(), value);
    }
  }
}
