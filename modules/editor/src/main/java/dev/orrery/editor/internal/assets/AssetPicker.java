package dev.orrery.editor.internal.assets;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Picker;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.world.AssetPath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** A pop-up list of the game's files, for a field that names one. */
public final class AssetPicker {
  private static final int PICTURE = 20;

  private final Document document;
  private final Thumbnails thumbnails;

  public AssetPicker(Document document) {
    this.document = document;
    thumbnails = new Thumbnails(document);
  }

  /** Offers "None", and the files with these extensions, or with no extensions all files. */
  public void show(
      JComponent below, List<String> extensions, Consumer<@Nullable AssetPath> onPick) {
    List<Picker.Choice> choices = new ArrayList<>();
    choices.add(
        new Picker.Choice("None", Glyph.EMPTY.icon(Theme.MUTED), () -> onPick.accept(null)));
    AssetFiles files = AssetFiles.of(document);
    for (AssetPath asset : extensions.isEmpty() ? files.list() : files.list(extensions)) {
      choices.add(new Picker.Choice(asset.path(), thumbnail(asset), () -> onPick.accept(asset)));
    }
    Picker.show(below, choices);
  }

  /** Returns a small picture of a file. */
  public Icon thumbnail(AssetPath asset) {
    return thumbnails.icon(asset, PICTURE);
  }
}
