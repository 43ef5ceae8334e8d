// A client for `capisce serve`. It asks for a set that cannot work, applies the first fix, and then plans an upgrade
// from the set that it gets.
//
//	go run . http://127.0.0.1:8080
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"time"
)

// Report has the fields that this client reads. Later releases add others, which encoding/json passes over.
type Report struct {
	Status    string
	Summary   string
	Providers []struct{ ID, Version string }
	Findings  []struct{ Level, Message string }
	Fixes     []struct {
		Summary string
		// Request can be sent back as it is.
		Request json.RawMessage
	}
	Steps []struct {
		Title    string
		Commands []string
	}
}

// Client calls one server.
type Client struct{ URL string }

// Ask posts a request to resolve, check or upgrade. A conflict is an answer, not an error.
func (c Client) Ask(command string, request any) (Report, error) {
	var report Report
	body, err := json.Marshal(request)
	if err != nil {
		return report, err
	}
	client := http.Client{Timeout: 30 * time.Second}
	response, err := client.Post(c.URL+"/v1/"+command, "application/json", bytes.NewReader(body))
	if err != nil {
		return report, err
	}
	defer response.Body.Close()
	// A refusal by Capisce is a report too, and one by a proxy is not.
	if err := json.NewDecoder(response.Body).Decode(&report); err != nil {
		return report, fmt.Errorf("%s, with no report: %w", response.Status, err)
	}
	if response.StatusCode != http.StatusOK {
		return report, fmt.Errorf("%s: %v", response.Status, report.Findings)
	}
	return report, nil
}

func run(client Client) error {
	set, err := client.Ask("resolve", map[string]string{"core": "v1.10.6", "infrastructure": "vsphere:v1.14.0"})
	if err != nil {
		return err
	}
	if set.Status == "conflict" {
		if len(set.Fixes) == 0 {
			return fmt.Errorf("no fix for: %s", set.Summary)
		}
		fmt.Printf("conflict: %s\nfix: %s\n", set.Summary, set.Fixes[0].Summary)
		if set, err = client.Ask("resolve", set.Fixes[0].Request); err != nil {
			return err
		}
	}
	installed := map[string]string{}
	for _, provider := range set.Providers {
		fmt.Println("install:", provider.ID, provider.Version)
		installed[provider.ID] = provider.Version
	}
	plan, err := client.Ask("upgrade", map[string]any{"installed": installed})
	if err != nil {
		return err
	}
	if plan.Status == "conflict" {
		return fmt.Errorf("no plan: %s %v", plan.Summary, plan.Findings)
	}
	for number, step := range plan.Steps {
		fmt.Printf("step %d: %s\n", number+1, step.Title)
		for _, command := range step.Commands {
			fmt.Println("  " + command)
		}
	}
	return nil
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("expected one argument, the URL of `capisce serve`")
	}
	if err := run(Client{URL: os.Args[1]}); err != nil {
		log.Fatal(err)
	}
}
