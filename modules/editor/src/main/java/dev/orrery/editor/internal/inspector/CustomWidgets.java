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
final class CustomWidgets {
  private static final Key<Map<Class<?>, Provider<FieldWidget<?>>>> BOUND = new Key<>() {};

  private final InspectorContext context;
  private final Form form;
  private final Map<Class<?>, Provider<FieldWidget<?>>> widgets;

  CustomWidgets(InspectorContext context, Form form) {
    this.context = context;
    this.form = form;
    Binding<Map<Class<?>, Provider<FieldWidget<?>>>> bound =
        context.port.injector().getExistingBinding(BOUND);
    widgets = bound == null ? Map.of() : bound.getProvider().get();
  }

  /** Returns false if the field's type has no widget, or one that fails. */
  boolean add(Row row, FieldModel model) {
    Provider<FieldWidget<?>> widget = widgets.get(Primitives.wrap(model.type().javaType()));
    if (widget == null) {
      return false;
    }
    try {
      row.put(create(widget.get(), row, model));
      return true;
    } catch (RuntimeException | LinkageError failure) {
      row.showError("The widget for " + model.type() + " failed: " + Widgets.messageOf(failure));
      return false;
    }
  }

  private <T> JComponent create(FieldWidget<T> widget, Row row, FieldModel model) {
    BoundValue<T> value = new BoundValue<>(row, model);
    JComponent control = Objects.requireNonNull(widget.create(value), "it returned null");
    if (control.getName() == null) {
      control.setName(model.path());
    }
    new PressAsOneEdit(context.document.history(), "Set " + model.path()).attachTo(control);
    form.onRefresh(value::refresh);
    return control;
  }

  private static final class BoundValue<T> implements FieldValue<T> {
    private final Row row;
    private final FieldModel model;
    private final List<Consumer<@Nullable T>> listeners = new ArrayList<>();
    private @Nullable Object shown;
    private boolean shownMixed;
    private boolean notifying;

    BoundValue(Row row, FieldModel model) {
      this.row = row;
      this.model = model;
      shown = get();
      shownMixed = isMixed();
    }

    private @Nullable T get() {
      return copy(model.values().first());
    }

    @Override
    public boolean isMixed() {
      Object first = model.values().first();
      return !model.values().stream().allMatch(each -> Values.same(model.type(), first, each));
    }

    @Override
    public void set(@Nullable T value) {
      update(old -> value);
    }

    @Override
    public void update(UnaryOperator<@Nullable T> change) {
      if (notifying || model.style().readOnly()) {
        return;
      }
      UnaryOperator<@Nullable Object> onCopy =
          old -> {
            T next = change.apply(copy(old));
            return Values.same(model.type(), old, next) ? old : copy(next);
          };
      if (!row.attempt(() -> model.values().update(onCopy))) {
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
      if (mixed != shownMixed || !Values.same(model.type(), shown, model.values().first())) {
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
        row.showError("The widget for " + model.type() + " failed: " + Widgets.messageOf(failure));
      } finally {
        notifying = false;
      }
    }

    @SuppressWarnings("unchecked") // The widget is bound for the field's type.
    private @Nullable T copy(@Nullable Object value) {
      return (T) Values.copy(model.type(), value);
    }
  }
}
