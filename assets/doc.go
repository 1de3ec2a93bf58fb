// Package assets finds a game's files and turns its art into sprites.
//
// [FS] layers folders and embedded files into one case-blind file system.
// [Cache] reads FRM and PNG files from it as [Sprite] values and keeps the
// most recently used ones, up to a budget in bytes.
package assets
