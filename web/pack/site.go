package main

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"perceptronlab/assets"
	"perceptronlab/render/export"
	"perceptronlab/render/scene"
)

const (
	oneFileName = "perceptronlab.html"
	workerName  = "worker.js"
)

func buildSite(wasmPath, dist string) error {
	siteDir := filepath.Join(dist, "web")
	packed, packErr := packDownloads(wasmPath, siteDir)
	licences, licencesErr := licences("js/wasm")
	script, scriptErr := pageScript()
	opening, openingErr := bundle(filepath.Join(pageDir, "opening.js"), nil, nil)
	style, styleErr := bundle(filepath.Join(pageDir, "style.css"), nil, nil)
	pictures, picturesErr := openingPictures()
	// As SVG it would be parsed again at each change of address.
	tabIcon, iconErr := export.PNG(scene.AppIcon(), 64/scene.AppIcon().Width, nil)
	if err := errors.Join(packErr, licencesErr, scriptErr, openingErr, styleErr, picturesErr, iconErr); err != nil {
		return err
	}
	p := page{
		Script: template.JS(script), OpeningScript: template.JS(opening), Style: template.CSS(style),
		Icon: template.URL(dataURL("image/png", tabIcon)),
	}

	site, err := hostedSite(p, packed, pictures)
	if err != nil {
		return err
	}
	site[licencesName] = licences

	p.Config = packed.config(func(d download) string { return dataURL("application/octet-stream", d.data) })
	p.Config.Openings = openings(pictures[:oneFileDisplays], func(data []byte) string { return dataURL("application/octet-stream", data) })
	p.Licences = string(licences)
	oneFile, err := p.render()
	if err != nil {
		return err
	}
	return errors.Join(site.replace(siteDir), os.WriteFile(filepath.Join(dist, oneFileName), oneFile, 0o644))
}

// hostedSite returns the files for a web server. All addresses are relative, so any folder will do.
func hostedSite(p page, packed downloads, pictures []pictureSet) (folder, error) {
	site := folder{}
	p.Config = packed.config(func(d download) string {
		site[d.name] = d.data
		return d.name
	})
	p.Config.Worker = workerName
	icon, err := addManifest(site)
	if err != nil {
		return nil, err
	}
	p.TouchIcon = icon
	// The digits are only for those who ask, and page/digits.js keeps them.
	offline := slices.DeleteFunc(slices.Sorted(maps.Keys(site)), func(name string) bool { return name == packed["digits"].name })
	p.Config.Openings = openings(pictures, func(data []byte) string { return site.addByContent("opening.picture", data) })

	// The page names every other file by its content, so its own hash names the release.
	unnamed, err := p.render()
	if err != nil {
		return nil, err
	}
	p.Release = shortHash(unnamed)
	if site["index.html"], err = p.render(); err != nil {
		return nil, err
	}
	release, _ := json.Marshal(map[string]any{"version": p.Release, "files": offline})
	site[workerName], err = bundle(filepath.Join(pageDir, workerName), nil, map[string]string{"RELEASE": string(release)})
	return site, err
}

// addManifest adds what lets the site be installed, and returns the name of an icon that fills its square.
func addManifest(site folder) (fullIcon string, err error) {
	rounded, full := scene.AppIcon(), scene.AppIcon()
	full.Background = scene.Light.Card
	var icons []map[string]string
	for _, icon := range []struct {
		scene          *scene.Scene
		pixels         float64
		sizes, purpose string
	}{{rounded, 192, "192x192", "any"}, {rounded, 512, "512x512", "any"}, {full, 512, "512x512", "maskable"}} {
		png, err := export.PNG(icon.scene, icon.pixels/icon.scene.Width, nil)
		if err != nil {
			return "", err
		}
		fullIcon = site.addByContent("icon.png", png)
		icons = append(icons, map[string]string{"src": fullIcon, "type": "image/png", "sizes": icon.sizes, "purpose": icon.purpose})
	}
	site["manifest.webmanifest"], err = json.MarshalIndent(map[string]any{
		"name": assets.Message("en", "app.title"), "description": assets.Message("en", "web.description"),
		"start_url": "./", "scope": "./", "display": "standalone", "icons": icons,
		"background_color": "#f3f4f7", "theme_color": "#f3f4f7",
	}, "", "  ")
	return fullIcon, err
}

func dataURL(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}
