package dev.orrery.editor.internal.viewport;

import com.google.common.base.Throwables;
import dev.orrery.draw.edit.EditSupport;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.viewport.gizmo.Figures;
import dev.orrery.editor.internal.viewport.gizmo.Handle;
import dev.orrery.editor.internal.viewport.gizmo.Outline;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.file.Problem;
import dev.orrery.world.GameObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the shown world's gizmos. One that throws is a problem for as long as it does. */
final class Gizmos {
  private static final int MAX_FAILURES = 20;

  private final Document document;
  private final Map<Long, Finding> failures = new HashMap<>();

  Gizmos(Document document) {
    this.document = document;
    document.addListener(
        aspect -> {
          if (aspect == Document.Aspect.HIERARCHY) {
            failures.clear();
            publish();
          }
        });
  }

  List<Outline> outlines(GameObject object, boolean selected) {
    return describe(object, selected, 0).outlines();
  }

  List<Handle> handles(GameObject object, Camera camera) {
    return describe(object, true, 1 / camera.scale()).handles();
  }

  @Nullable EditSupport support() {
    return document.world().findResource(EditSupport.class);
  }

  private Figures describe(GameObject object, boolean selected, double pixel) {
    try {
      Figures figures = Figures.of(object, support(), selected, pixel);
      if (!failures.isEmpty() && failures.remove(object.id()) != null) {
        publish();
      }
      return figures;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
      if (failures.size() < MAX_FAILURES && !failures.containsKey(object.id())) {
        failures.put(
            object.id(),
            new Finding(
                Problem.Severity.WARNING,
                "A gizmo failed, so the object has no outline: " + Widgets.messageOf(failure),
                Widgets.nameOf(object),
                Throwables.getStackTraceAsString(failure),
                document.idOf(object)));
        publish();
      }
      return new Figures(List.of(), List.of());
    }
  }

  private void publish() {
    Internals.of(document).problems().publish("gizmos", List.copyOf(failures.values()));
  }
}
