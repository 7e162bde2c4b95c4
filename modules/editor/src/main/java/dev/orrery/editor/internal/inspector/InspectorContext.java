package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.assets.AssetPicker;
import dev.orrery.editor.internal.check.ValueProblems;
import dev.orrery.editor.internal.port.DocumentPort;
import dev.orrery.editor.internal.widget.Attempts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The services and state that the parts of the inspector share. It is kept when the form is
 * rebuilt.
 */
final class InspectorContext {
  final Document document;
  final DocumentPort port;
  final Attempts attempts;
  final ValueProblems problems;
  final AssetPicker assets;

  /** The index of the first element that is shown, by the path of each list. */
  final Map<String, Integer> pages = new HashMap<>();

  /** The names of the sections that are closed. */
  final Set<String> collapsed = new HashSet<>();

  InspectorContext(Document document, Attempts attempts) {
    this.document = document;
    this.attempts = attempts;
    port = Internals.of(document);
    problems = new ValueProblems(document);
    assets = new AssetPicker(document);
  }
}
