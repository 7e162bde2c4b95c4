package dev.orrery.draw.text;

import dev.orrery.world.AssetPath;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Names a TrueType or OpenType font, in a form that can be saved.
 *
 * <pre>{@code
 * pen.font(Typeface.of(new AssetPath("fonts/title.ttf")));
 * pen.font(Typeface.system("Segoe UI", "Helvetica", "DejaVu Sans"));
 * }</pre>
 *
 * <p>A font that cannot be found is an asset problem, and its text is drawn in the line font.
 *
 * @param file the font's file, or null for a font of the system
 * @param systemNames used if there is no file: names of which the first that is installed counts
 * @since 1.1.0
 */
public record Typeface(
    @Help("A font file. Leave it empty to use a font of the system.")
        @FileTypes({"ttf", "otf", "ttc"})
        @Nullable AssetPath file,
    @Help("Names of installed fonts. The first that is found is used.") List<String> systemNames) {
  /** Copies the names. */
  public Typeface {
    systemNames = List.copyOf(Objects.requireNonNullElse(systemNames, List.of()));
  }

  /** Returns the font in a file, which may come from a dependency on the class path. */
  public static Typeface of(AssetPath file) {
    return new Typeface(Objects.requireNonNull(file, "file"), List.of());
  }

  /** Returns the first of these fonts that is installed, such as {@code "DejaVu Sans Bold"}. */
  public static Typeface system(String... names) {
    return new Typeface(null, List.of(names));
  }
}
