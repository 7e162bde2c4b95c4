package dev.orrery.draw.internal.text;

import java.text.Normalizer;
import java.util.List;

/**
 * A fixed-width font made of lines, so that text needs no font files and looks the same in every
 * back end.
 *
 * <p>A glyph is strokes separated by spaces, and a stroke is points of two digits each: x from 0 to
 * 4, then y, with descenders at 0, the baseline at 2 and the top of capitals at 8. Lengths given
 * out are in heights of a capital.
 */
public final class StrokeFont {
  public static final float LINE_HEIGHT = 1.8f;

  /** The empty part of each letter's cell. */
  private static final float GAP = 2 / 6f;

  private static final String BOX = "0208484202";

  private static final List<String> ASCII =
      List.of(
          "", // space
          "2825 2223", // !
          "1816 3836", // "
          "1218 3238 0444 0646", // #
          "4717061535443303 2821", // $
          "0248 0818170708 3343423233", // %
          "4216172837360403122244", // &
          "2826", // '
          "38262432", // (
          "18262412", // )
          "2723 0644 0446", // *
          "2723 0545", // +
          "232211", // ,
          "0545", // -
          "2223", // .
          "0248", // /
          "120307183847433212 1436", // 0
          "172822 1232", // 1
          "0718384746030242", // 2
          "07183847463525 354443321203", // 3
          "32380444", // 4
          "480805354443321203", // 5
          "38180703123243443505", // 6
          "084812", // 7
          "15060718384746351504031232434435", // 8
          "12324347381807061545", // 9
          "2526 2223", // :
          "2526 232211", // ;
          "470543", // <
          "0646 0444", // =
          "074503", // >
          "07183847462524 2222", // ?
          "44242646 4447381807031232", // @
          "0206284642 0444", // A
          "02083847463505 3544433202", // B
          "4738180703123243", // C
          "02083847433202", // D
          "48080242 0535", // E
          "480802 0535", // F
          "47381807031232434525", // G
          "0208 4248 0545", // H
          "1838 2822 1232", // I
          "4843321203", // J
          "0208 481542 0515", // K
          "080242", // L
          "0208254842", // M
          "02084248", // N
          "120307183847433212", // O
          "02083847463505", // P
          "120307183847433212 2441", // Q
          "02083847463505 2542", // R
          "473818070615354443321203", // S
          "0848 2822", // T
          "080312324348", // U
          "082248", // V
          "0812253248", // W
          "0248 0842", // X
          "082548 2522", // Y
          "08480242", // Z
          "38181232", // [
          "0842", // backslash
          "18383212", // ]
          "162836", // ^
          "0141", // _
          "1827", // `
          "16364542 4414031242", // a
          "08023243453606", // b
          "461605031242", // c
          "48421203051646", // d
          "044445361605031232", // e
          "48281712 0636", // f
          "46413010 461605041343", // g
          "0802 06364542", // h
          "162622 1232 2828", // i
          "2636312010 3838", // j
          "0802 461442 0414", // k
          "18282332", // l
          "0206364542 2622", // m
          "0206364542", // n
          "120305163645433212", // o
          "00063645433202", // p
          "40461605031242", // q
          "0206 04263645", // r
          "4616051434433202", // s
          "18132242 0636", // t
          "0603124246", // u
          "062246", // v
          "0612243246", // w
          "0246 0642", // x
          "0622 461000", // y
          "06460242", // z
          "38272615242332", // {
          "2821", // |
          "18272635242312", // }
          "05163445"); // ~

  /** For each character below the end of Latin Extended-A, the same without its accent. */
  private static final String UNACCENTED = unaccented();

  private StrokeFont() {}

  public static float width(int letters) {
    return letters - GAP;
  }

  public static String glyph(char letter) {
    char plain = letter < UNACCENTED.length() ? UNACCENTED.charAt(letter) : letter;
    if (plain < ' ') {
      return "";
    }
    return plain <= '~' ? ASCII.get(plain - ' ') : BOX;
  }

  public static float x(char digit) {
    return (digit - '0') / 6f;
  }

  public static float y(char digit) {
    return (digit - '2') / 6f;
  }

  private static String unaccented() {
    StringBuilder letters = new StringBuilder();
    for (char letter = 0; letter < 0x180; letter++) {
      letters.append(
          letter == 'µ'
              ? 'u'
              : Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFKD).charAt(0));
    }
    return letters.toString();
  }
}
