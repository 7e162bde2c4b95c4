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

/** What the parts of the inspector share, and what outlasts one form. */
final class Context {
  final Document document;
  final DocumentPort port;
  final Attempts attempts;
  final ValueProblems problems;
  final AssetPicker assets;

  /** By a list's path, where the elements on show begin. */
  final Map<String, Integer> pages = new HashMap<>();

  /** The names of the sections that are closed. */
  final Set<String> folded = new HashSet<>();

  Context(Document document, Attempts attempts) {
    this.document = document;
    this.attempts = attempts;
    port = Internals.of(document);
    problems = new ValueProblems(document);
    assets = new AssetPicker(document);
  }
}
